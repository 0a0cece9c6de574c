import { leftToRight } from '@app/messages/formats';
import { Badge, Button, Menu, MenuItem, MenuLabel, MenuSeparator } from '@app/ui';
import { cx } from 'class-variance-authority';
import { Check, ChevronDown, Pencil, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatMoney } from '../../money.ts';
import { MAX_ACCOUNTS, type TradingAccount } from '../../trading-account.ts';
import { signIn } from '../plan/currency-sign.ts';
import { t } from './messages.ts';

export interface AccountMenuProps {
  /** Empty while they are not known. */
  accounts: readonly TradingAccount[];
  /** The id of the account on screen. */
  value: string;
  onValueChange: (id: string) => void;
  /** Asks to edit the account on screen. */
  onEdit: () => void;
  onAdd: () => void;
  className?: string;
}

function labelOf({ name, currency }: TradingAccount): string {
  return t('named', { name, sign: leftToRight(signIn(formatMoney('0', currency))) });
}

function AccountName({ account }: { account: TradingAccount }): ReactElement {
  return (
    <>
      <span
        translate="no"
        className={cx(
          'tk:max-w-full tk:min-w-0 tk:truncate',
          // A phone has room for two lines. A demo account's second is its badge.
          account.kind !== 'demo' &&
            'tk:max-sm:line-clamp-2 tk:max-sm:leading-4.5 tk:max-sm:wrap-normal tk:max-sm:whitespace-normal',
        )}
      >
        {labelOf(account)}
      </span>
      {account.kind === 'demo' && (
        <Badge tone="warning" className="tk:shrink-0 tk:px-1.5 tk:py-0">
          {t('demo')}
        </Badge>
      )}
    </>
  );
}

/** Names the trading account on screen, and switches to another. A demo account always says so. */
export function AccountMenu({
  accounts,
  value,
  onValueChange,
  onEdit,
  onAdd,
  className,
}: AccountMenuProps): ReactElement {
  const chosen = accounts.find(({ id }) => id === value);
  return (
    <Menu
      align="start"
      trigger={
        <Button
          data-slot="account-menu"
          variant="ghost"
          size="sm"
          disabled={!chosen}
          aria-label={chosen && t('switcher', { account: labelOf(chosen), kind: chosen.kind })}
          className={cx(
            'tk:min-w-0 tk:shrink tk:justify-start tk:gap-1 tk:px-2 tk:py-0 tk:text-start tk:text-text tk:max-sm:gap-0.5 tk:max-sm:px-1',
            className,
          )}
        >
          {chosen ? (
            <span className="tk:flex tk:min-w-0 tk:items-center tk:gap-x-1.5 tk:max-sm:flex-col tk:max-sm:items-start">
              <AccountName account={chosen} />
            </span>
          ) : (
            <span className="tk:min-w-0 tk:truncate">{t('unknown')}</span>
          )}
          <ChevronDown className="tk:text-muted" />
        </Button>
      }
    >
      {accounts.map((account) => (
        <MenuItem key={account.id} asChild onSelect={() => onValueChange(account.id)}>
          <div role="menuitemradio" aria-checked={account === chosen}>
            <Check className={account === chosen ? 'tk:text-accent' : 'tk:invisible'} />
            <AccountName account={account} />
          </div>
        </MenuItem>
      ))}
      <MenuSeparator />
      <MenuItem onSelect={() => onEdit()}>
        <Pencil />
        {t('edit')}
      </MenuItem>
      {accounts.length < MAX_ACCOUNTS ? (
        <MenuItem onSelect={() => onAdd()}>
          <Plus />
          {t('add')}
        </MenuItem>
      ) : (
        <MenuLabel>{t('full', { most: MAX_ACCOUNTS })}</MenuLabel>
      )}
    </Menu>
  );
}
