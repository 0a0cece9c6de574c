import { formatInstant } from '@app/messages/formats';
import { Button, Item, ItemList } from '@app/ui';
import type { ReactElement } from 'react';
import type { Factor, FactorState } from '../../../api/resources/security.ts';
import type { FactorTask } from './factor-dialog.tsx';
import { t } from './messages.ts';
import { RowActions } from './row-actions.tsx';

function datesOf({ created_at, last_used_at }: Factor): string {
  const added = formatInstant(created_at, 'day');
  return last_used_at
    ? t('addedAndUsed', { added, used: formatInstant(last_used_at, 'day') })
    : t('added', { added });
}

interface FactorListProps extends FactorState {
  onTask: (task: FactorTask) => void;
}

export function FactorList(props: FactorListProps): ReactElement {
  const { factors, recovery_codes_left: left, is_required, onTask } = props;
  const authenticator = factors.find(({ kind }) => kind === 'authenticator');
  const isLast = factors.length === 1;
  const isLow = left <= 2;

  const button = (text: string, task: FactorTask, name?: string): ReactElement => (
    <Button variant="secondary" size="sm" aria-label={name} onClick={() => onTask(task)}>
      {text}
    </Button>
  );
  const remove = (factor: Factor, name: string): ReactElement | false =>
    !(isLast && is_required) &&
    button(t('remove'), { kind: 'remove', factor, isLast }, t('removeNamed', { name }));

  return (
    <ItemList>
      <Item
        title={t('authenticator')}
        note={<span>{authenticator ? datesOf(authenticator) : t('authenticatorText')}</span>}
        actions={
          <RowActions>
            {authenticator
              ? button(t('replace'), { kind: 'authenticator' }, t('replaceNamed'))
              : button(t('setUp'), { kind: 'authenticator' }, t('setUpNamed'))}
            {authenticator && remove(authenticator, t('authenticator'))}
          </RowActions>
        }
      />
      {factors
        .filter(({ kind }) => kind === 'passkey')
        .map((factor) => (
          <Item
            key={factor.id}
            title={t('namedPasskey', { name: factor.name })}
            note={datesOf(factor)}
            actions={<RowActions>{remove(factor, factor.name)}</RowActions>}
          />
        ))}
      <Item
        title={t(factors.some(({ kind }) => kind === 'passkey') ? 'anotherPasskey' : 'passkey')}
        note={t('passkeyText')}
        actions={
          <RowActions>{button(t('add'), { kind: 'passkey' }, t('passkeyTitle'))}</RowActions>
        }
      />
      {factors.length > 0 && (
        <Item
          title={t('recovery')}
          note={!isLow && <span>{t('recoveryLeft', { left })}</span>}
          warning={isLow && <span>{t('recoveryLeft', { left })}</span>}
          actions={<RowActions>{button(t('renew'), { kind: 'renew' })}</RowActions>}
        />
      )}
    </ItemList>
  );
}
