import type { DayReply, TrackerDay } from '@app/api/contract';
import { formatDate } from '@app/tracker-kit';
import { useSyncExternalStore } from 'react';
import type { SWRResponse } from 'swr';
import type { ApiError } from '../../api/api-error.ts';
import { newRequestId } from '../../api/client.ts';
import { useApi } from '../../api/use-api.ts';
import { dayPath } from '../../routing/day-address.ts';
import { currentToken, useToken } from '../../session/session-store.ts';
import { reportDay } from '../../session/unsaved-days.ts';
import { ChangeQueue, type Rollback } from './change-queue.ts';
import { DayCalls } from './day-calls.ts';
import { describeRollback } from './rollback-text.ts';
import { toastError } from './tracker-toast.ts';

/** Text that the server does not have yet. It outlives the page, in case it cannot be saved. */
class NoteDraft {
  note: string | undefined;

  keep(note: string | undefined): void {
    this.note = note;
  }
}

interface Writer {
  calls: DayCalls;
  queue: ChangeQueue;
  draft: NoteDraft;
}

/** Outside React, so that marks go on saving after the trader has turned to another day or page. */
const writers = new Map<string, Writer>();

function writerFor(token: string | null, date: string): Writer {
  const known = writers.get(`${token} ${date}`);
  if (known) return known;
  const calls = new DayCalls(token, date);
  const queue = new ChangeQueue({
    send: (change, base, requestId) => calls.save(change, base.revision, requestId),
    onDay: (day) => calls.show(day),
    onRollback(rollback) {
      const anotherUser = currentToken() !== null && currentToken() !== token;
      if (!anotherUser) toastError(`${formatDate(date)}. ${describeRollback(rollback)}`);
      if (rollback.unsure) calls.reload();
    },
    newRequestId,
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  });
  queue.subscribe(() =>
    reportDay({ token, date, saving: queue.shown !== null, failed: queue.rollbacks.length > 0 }),
  );
  const writer = { calls, queue, draft: new NoteDraft() };
  writers.set(`${token} ${date}`, writer);
  return writer;
}

export interface DayState extends Writer {
  /** With its unsaved changes. Null for a date with no plan, and undefined until that is known. */
  day: TrackerDay | null | undefined;
  saving: boolean;
  rollbacks: readonly Rollback[];
  read: SWRResponse<DayReply, ApiError>;
}

/** No pause between reads: traders switch windows with every signal, and each return must be fresh. */
export const ALWAYS_FRESH = { focusThrottleInterval: 0, dedupingInterval: 0 };

/** A day with its unsaved changes, or null when it has none. */
export function useUnsavedDay(date: string): TrackerDay | null {
  const { queue } = writerFor(useToken(), date);
  return useSyncExternalStore(queue.subscribe, () => queue.shown);
}

export function useDay(date: string): DayState {
  const { calls, queue, draft } = writerFor(useToken(), date);
  const read = useApi<DayReply>(dayPath(date), ALWAYS_FRESH);
  const unsaved = useUnsavedDay(date);
  const rollbacks = useSyncExternalStore(queue.subscribe, () => queue.rollbacks);
  return {
    calls,
    queue,
    draft,
    read,
    rollbacks,
    day: unsaved ?? read.data?.data,
    saving: unsaved !== null,
  };
}
