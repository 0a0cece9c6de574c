import { useAccount } from './use-account.ts';
import { useRecord, useRecorded } from './use-record.ts';

/** To await before asking the server for figures. It rejects if a change could not be sent. */
export function useWhenSent(): () => Promise<void> {
  const record = useRecord();
  return () => record.whenSent();
}

/** How many of the chosen account's changes the server does not have yet. */
export function useWaitingCount(): number {
  const { id } = useAccount();
  return useRecorded(
    ({ sender }) => sender.waiting().filter(({ account_id }) => account_id === id).length,
  );
}
