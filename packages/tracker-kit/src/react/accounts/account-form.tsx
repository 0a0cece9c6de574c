import { formatsTag } from '@app/messages/formats';
import {
  Alert,
  Button,
  Chip,
  ChipGroup,
  ConfirmDialog,
  DialogFooter,
  SegmentedControl,
  TextField,
} from '@app/ui';
import { Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { formatMoney } from '../../money.ts';
import {
  ACCOUNT_KINDS,
  MAX_ACCOUNT_NAME_LENGTH,
  type TradingAccount,
} from '../../trading-account.ts';
import { t } from './messages.ts';

export type AccountFields = Omit<TradingAccount, 'id'>;

export interface AccountFormProps {
  /** The account to edit. Without one, the form adds an account. */
  account?: AccountFields | undefined;
  /** Called with a trimmed name and a currency code in capitals. */
  onSave: (fields: AccountFields) => void;
  onCancel: () => void;
  /** Adds a Delete button. Called once the trader has confirmed. */
  onDelete?: (() => void) | undefined;
  busy?: boolean;
  /** Why the last save or deletion failed. */
  error?: string | undefined;
}

const COMMON_CURRENCIES = ['USD', 'EUR', 'BRL', 'INR', 'IDR'];
const EXAMPLE = '1250.50';

function nameFault(name: string): string | undefined {
  if (name === '') return t('nameMissing');
  const most = MAX_ACCOUNT_NAME_LENGTH;
  return name.length > most ? t('nameTooLong', { most }) : undefined;
}

function currencyName(code: string): string | undefined {
  if (!Intl.supportedValuesOf('currency').includes(code)) return undefined;
  return new Intl.DisplayNames(formatsTag(), { type: 'currency' }).of(code);
}

/** The body of a dialog that adds or edits a trading account. */
export function AccountForm({
  account,
  onSave,
  onCancel,
  onDelete,
  busy = false,
  error,
}: AccountFormProps): ReactElement {
  const [typedName, setTypedName] = useState(account?.name ?? '');
  const [typedCurrency, setTypedCurrency] = useState(account?.currency ?? 'USD');
  const [kind, setKind] = useState(account?.kind ?? 'real');
  const [wasTried, setWasTried] = useState(false);
  const [isDeleting, setIsDeleting] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const currencyField = useRef<HTMLInputElement>(null);

  const name = typedName.trim();
  const currency = typedCurrency.trim().toUpperCase();
  const known = currencyName(currency);
  const example = known && formatMoney(EXAMPLE, currency);

  function submit(): void {
    setWasTried(true);
    if (nameFault(name)) nameField.current?.focus();
    else if (known) onSave({ name, currency, kind });
    else currencyField.current?.focus();
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <div className="tk:flex tk:flex-col tk:gap-4">
        <TextField
          ref={nameField}
          label={t('name')}
          placeholder={t('nameExample')}
          autoComplete="off"
          value={typedName}
          error={wasTried ? nameFault(name) : undefined}
          onChange={(event) => setTypedName(event.target.value)}
        />
        <SegmentedControl
          label={t('kind')}
          options={ACCOUNT_KINDS.map((value) => ({ value, label: t(value) }))}
          value={kind}
          onValueChange={setKind}
        />
        <div className="tk:flex tk:flex-col tk:gap-2">
          <TextField
            ref={currencyField}
            label={t('currency')}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            value={typedCurrency}
            hint={example ? t('currencyKnown', { currency: known, example }) : t('currencyHelp')}
            error={wasTried && !known ? t('currencyUnknown') : undefined}
            onChange={(event) => setTypedCurrency(event.target.value)}
          />
          <ChipGroup label={t('commonCurrencies')}>
            {COMMON_CURRENCIES.map((code) => (
              <Chip
                key={code}
                translate="no"
                pressed={code === currency}
                onPressedChange={() => setTypedCurrency(code)}
              >
                {code}
              </Chip>
            ))}
          </ChipGroup>
        </div>
        {account && example && currency !== account.currency && (
          <Alert>
            {t('relabelled', { before: formatMoney(EXAMPLE, account.currency), after: example })}
          </Alert>
        )}
        {onDelete && (
          <Button
            variant="ghost"
            size="sm"
            disabled={busy}
            className="tk:-ms-3 tk:self-start tk:text-loss"
            onClick={() => setIsDeleting(true)}
          >
            <Trash2 />
            {t('delete')}
          </Button>
        )}
        {error && <Alert type="error">{error}</Alert>}
      </div>
      <ConfirmDialog
        open={isDeleting}
        onOpenChange={setIsDeleting}
        type="warning"
        title={t('deleteTitle', { name: account?.name ?? '' })}
        description={t('deleteHelp')}
        confirmLabel={t('delete')}
        confirmVariant="danger"
        cancelLabel={t('cancel')}
        onConfirm={() => {
          setIsDeleting(false);
          onDelete?.();
        }}
      />
      <DialogFooter>
        <Button variant="secondary" onClick={() => onCancel()}>
          {t('cancel')}
        </Button>
        <Button type="submit" loading={busy}>
          {t(account ? 'save' : 'create')}
        </Button>
      </DialogFooter>
    </form>
  );
}
