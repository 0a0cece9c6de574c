import { formatInstant } from '@app/messages/formats';
import { Button, Item, ItemList } from '@app/ui';
import type { ReactElement } from 'react';
import type { Factor, FactorState } from '../../../api/resources/security.ts';
import type { FactorTask } from './factor-dialog.tsx';
import { t } from './messages.ts';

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
          <div className="flex gap-2">
            {authenticator
              ? button(t('replace'), { kind: 'authenticator' }, t('replaceNamed'))
              : button(t('setUp'), { kind: 'authenticator' }, t('setUpNamed'))}
            {authenticator && remove(authenticator, t('authenticator'))}
          </div>
        }
      />
      {factors
        .filter(({ kind }) => kind === 'passkey')
        .map((factor) => (
          <Item
            key={factor.id}
            title={t('namedPasskey', { name: factor.name })}
            note={datesOf(factor)}
            actions={remove(factor, factor.name)}
          />
        ))}
      <Item
        title={t(factors.some(({ kind }) => kind === 'passkey') ? 'anotherPasskey' : 'passkey')}
        note={t('passkeyText')}
        actions={button(t('add'), { kind: 'passkey' }, t('passkeyTitle'))}
      />
      {factors.length > 0 && (
        <Item
          title={t('recovery')}
          {...{ [left > 2 ? 'note' : 'warning']: t('recoveryLeft', { left }) }}
          actions={button(t('renew'), { kind: 'renew' })}
        />
      )}
    </ItemList>
  );
}
