import { createContext } from 'react';
import { useRecorded } from './use-record.ts';

/** Opens the list of changes, which the member layout holds so that it outlasts what opened it. */
export const OpenUnsentList = createContext<() => void>(() => undefined);

/** How much the server lacks, over all of the user's trading accounts. */
export function useUnsent(): { waiting: number; refused: number; stalled: boolean } {
  const all = useRecorded(({ shelf }) => shelf.queue.length);
  const waiting = useRecorded(({ sender }) => sender.waiting().length);
  const failed = useRecorded(({ sender }) => sender.failure !== undefined);
  return { waiting, refused: all - waiting, stalled: failed && waiting > 0 };
}
