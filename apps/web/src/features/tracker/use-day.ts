import type { DayReply, TrackerDay } from '@app/api/contract';
import { useSyncExternalStore } from 'react';
import type { SWRResponse } from 'swr';
import type { ApiError } from '../../api/api-error.ts';
import { newRequestId } from '../../api/client.ts';
import { useApi } from '../../api/use-api.ts';
import { currentToken, useToken } from '../../session/session-store.ts';
import { ChangeQueue, describeRollback, type Rollback } from './change-queue.ts';
import { DayCalls, dayPath } from './day-calls.ts';
import { toastError } from './tracker-toast.ts';

interface Writer {
  calls: DayCalls;
  queue: ChangeQueue;
}

/** Outside React, so that marks go on saving after the trader has turned to another day or page. */
const writers = new Map<string, Writer>();

window.addEventListener('beforeunload', (event) => {
  if ([...writers.values()].some(({ queue }) => queue.shown)) event.preventDefault();
});

function writerFor(token: string | null, date: string): Writer {
  const known = writers.get(`${token} ${date}`);
  if (known) return known;
  const calls = new DayCalls(token, date);
  const queue = new ChangeQueue({
    send: (change, base, requestId) => calls.save(change, base.revision, requestId),
    onDay: (day) => calls.show(day),
    onRollback(rollback) {
      const anotherUser = currentToken() !== null && currentToken() !== token;
      if (!anotherUser) toastError(`${date}. ${describeRollback(rollback)}`);
      if (rollback.unsure) calls.reload();
    },
    newRequestId,
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  });
  writers.set(`${token} ${date}`, { calls, queue });
  return { calls, queue };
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
  const { calls, queue } = writerFor(useToken(), date);
  const read = useApi<DayReply>(dayPath(date), ALWAYS_FRESH);
  const unsaved = useUnsavedDay(date);
  const rollbacks = useSyncExternalStore(queue.subscribe, () => queue.rollbacks);
  return {
    calls,
    queue,
    read,
    rollbacks,
    day: unsaved ?? read.data?.data,
    saving: unsaved !== null,
  };
}
