import { nameOf, type DayKey } from './engine/stored-format.ts';
import { useAccount } from './use-account.ts';
import { useRecord, useRecorded } from './use-record.ts';

export const draftName = (name: string, key: DayKey): string => `${name} ${nameOf(key)}`;

/** Text that is typed and not yet saved, kept on the device for this user, account and date. */
export function useDraft(
  name: string,
  date: string,
): [text: string | undefined, set: (text: string | undefined) => void] {
  const { shelf } = useRecord();
  const own = draftName(name, { account_id: useAccount().id, date });
  return [useRecorded(() => shelf.draft(own)), (text) => void shelf.keepDraft(own, text)];
}
