import { currentLocale, ENGLISH } from '@app/messages/locale';
import { UnsentChanges, type UnsentChange } from '@app/tracker-kit/react';
import { Dialog } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ApiError, messageOf } from '../api/api-error.ts';
import { fetchDay } from '../api/resources/days.ts';
import { useToken } from '../session/session-store.ts';
import { accountsIn } from './chosen-account.ts';
import type { DeviceRecord } from './engine/device-record.ts';
import type { QueuedChange, Refusal } from './engine/stored-format.ts';
import { t } from './messages.ts';
import { useRecord, useRecorded } from './use-record.ts';
import { OpenUnsentList } from './use-unsent.ts';

/** The server worded it once, perhaps in the language before this one. */
function reasonOf({ code = '', message, language = ENGLISH.code }: Refusal): string {
  return language === currentLocale().code ? message : t('refusedEarlier', { code });
}

function listed(record: DeviceRecord, entry: QueuedChange): UnsentChange {
  const accounts = accountsIn(record) ?? [];
  const account = accounts.find(({ id }) => id === entry.account_id);
  const { refusal } = entry;
  return {
    ...entry,
    account: accounts.length > 1 ? account?.name : undefined,
    currency: account?.currency,
    reason: refusal && reasonOf(refusal),
    hasOtherPlan: refusal?.code === 'plan_exists',
    otherNote:
      refusal?.code === 'note_changed'
        ? (record.days.of(entry)?.note ?? refusal.other_note)
        : undefined,
  };
}

function wordFailure(failure: unknown): string {
  const hasEnded = failure instanceof ApiError && failure.status === 402;
  return hasEnded ? t('planEnded') : messageOf(failure);
}

function Changes(): ReactElement {
  const record = useRecord();
  const token = useToken();
  const queue = useRecorded(({ shelf }) => shelf.queue);
  const failure = useRecorded(({ sender }) => sender.failure);
  const [sending, setSending] = useState(false);

  async function sendNow(): Promise<void> {
    setSending(true);
    await record.sender.send();
    setSending(false);
  }

  async function discard(id: string): Promise<void> {
    const entry = queue.find((queued) => queued.id === id);
    await record.discard([id]);
    if (!entry || entry.refusal || !token) return;
    // It may have arrived with its reply lost. If this read fails too, the day's next one tells.
    const key = { account_id: entry.account_id, date: entry.date };
    await record.refresh(key, () => fetchDay(token, key)).catch(() => undefined);
  }

  return (
    <UnsentChanges
      changes={queue.map((entry) => listed(record, entry))}
      failure={failure === undefined ? undefined : wordFailure(failure)}
      sending={sending}
      onSendNow={() => void sendNow()}
      onRetry={(ids) => void record.retry(ids)}
      onOverride={(id, change) => void record.retry([id], change)}
      onDiscard={(id) => void discard(id)}
    />
  );
}

/** Lets anything inside it open the list of the changes that the server lacks. */
export function WithUnsentList({ children }: { children: ReactNode }): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const [open] = useState(() => () => setIsOpen(true));
  return (
    <OpenUnsentList value={open}>
      {children}
      <Dialog sheet title={t('listTitle')} open={isOpen} onOpenChange={setIsOpen}>
        <Changes />
      </Dialog>
    </OpenUnsentList>
  );
}
