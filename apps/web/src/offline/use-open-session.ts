import { addDays, localDate } from '@app/tracker-kit';
import { chosenAccountId } from './chosen-account.ts';
import { useRecorded } from './use-record.ts';

/** Whether the chosen account is in mid-session. Yesterday counts, since one can pass midnight. */
export function useHasOpenSession(): boolean {
  return useRecorded((record) => {
    const account_id = chosenAccountId(record);
    return [0, -1].some((offset) => {
      const day = record.days.of({ account_id, date: addDays(localDate(), offset) });
      return day?.sessions.at(-1)?.status === 'open';
    });
  });
}
