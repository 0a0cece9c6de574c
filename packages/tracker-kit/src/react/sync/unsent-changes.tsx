import { Alert, Button, ConfirmDialog, EmptyState } from '@app/ui';
import { CloudCheck } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { DayChange } from '../../record/apply-change.ts';
import { ChangeRow, overridesOf, type UnsentChange } from './change-row.tsx';
import { t } from './messages.ts';

export interface UnsentChangesProps {
  /** In the order in which they were made. */
  changes: readonly UnsentChange[];
  /** Why the waiting ones have not gone. */
  failure?: string | undefined;
  /** Whether an attempt that the trader asked for is under way. */
  sending?: boolean;
  onSendNow: () => void;
  /** Sends refused changes again as they are. */
  onRetry: (ids: string[]) => void;
  /** Sends `change` in place of a refused one, over what another device did first. */
  onOverride: (id: string, change: DayChange) => void;
  /** Called once the trader has confirmed. */
  onDiscard: (id: string) => void;
}

interface GroupProps {
  kind: 'refused' | 'waiting';
  lead: ReactNode;
  children: ReactNode;
}

function Group({ kind, lead, children }: GroupProps): ReactElement {
  const id = useId();
  return (
    <section aria-labelledby={id} className="tk:flex tk:flex-col tk:gap-3 tk:text-sm">
      <div>
        <h3 id={id} className="tk:font-semibold">
          {t(`${kind}Title`)}
        </h3>
        <p className="tk:text-muted">{t(`${kind}Help`)}</p>
      </div>
      {lead}
      <ul className="tk:divide-y tk:divide-border tk:border-y tk:border-border">{children}</ul>
    </section>
  );
}

/** The changes that a device holds and the server does not, with what can be done about each. */
export function UnsentChanges({
  changes,
  failure,
  sending = false,
  onSendNow,
  onRetry,
  onOverride,
  onDiscard,
}: UnsentChangesProps): ReactElement {
  const [doomedId, setDoomedId] = useState<string>();
  const doomed = changes.find(({ id }) => id === doomedId);
  const refused = changes.filter(({ reason }) => reason !== undefined);
  const waiting = changes.filter(({ reason }) => reason === undefined);
  const repeatable = refused.filter((item) => overridesOf(item).length === 0).map(({ id }) => id);

  if (changes.length === 0) {
    return <EmptyState icon={<CloudCheck />} title={t('nothing')} description={t('nothingHelp')} />;
  }

  const row = (item: UnsentChange): ReactElement => (
    <ChangeRow
      key={item.id}
      item={item}
      onRetry={() => onRetry([item.id])}
      onOverride={(change) => onOverride(item.id, change)}
      onDiscard={() => setDoomedId(item.id)}
    />
  );
  const retryAll = repeatable.length > 1 && (
    <Button size="sm" className="tk:self-start" onClick={() => onRetry(repeatable)}>
      {t('retryAll')}
    </Button>
  );
  const stalled = failure && (
    <Alert
      type="warning"
      action={
        <Button variant="secondary" size="sm" loading={sending} onClick={() => onSendNow()}>
          {t('sendNow')}
        </Button>
      }
    >
      {failure}
    </Alert>
  );

  return (
    <div className="tk:flex tk:flex-col tk:gap-6">
      {refused.length > 0 && (
        <Group kind="refused" lead={retryAll}>
          {refused.map(row)}
        </Group>
      )}
      {waiting.length > 0 && (
        <Group kind="waiting" lead={stalled}>
          {waiting.map(row)}
        </Group>
      )}
      <ConfirmDialog
        open={doomed !== undefined}
        onOpenChange={() => setDoomedId(undefined)}
        type="warning"
        title={t('discardTitle')}
        description={t(doomed?.reason === undefined ? 'discardWaiting' : 'discardRefused')}
        confirmLabel={t('discard')}
        confirmVariant="danger"
        cancelLabel={t('keep')}
        onConfirm={() => {
          if (doomed) onDiscard(doomed.id);
          setDoomedId(undefined);
        }}
      />
    </div>
  );
}
