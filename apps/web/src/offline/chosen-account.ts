import { FIRST_ACCOUNT_ID, type TradingAccount } from '@app/tracker-kit';
import type { DeviceRecord } from './engine/device-record.ts';

/** The name of the kept read that holds the user's trading accounts. */
export const ACCOUNTS = 'accounts';

const CHOICE = 'account';

export function accountsIn({ shelf }: DeviceRecord): TradingAccount[] | undefined {
  return shelf.contents.reads.get(ACCOUNTS)?.value as TradingAccount[] | undefined;
}

/** The first account stands in for one that has been deleted. */
export function chosenAccountId(record: DeviceRecord): string {
  const chosen = record.shelf.draft(CHOICE) ?? FIRST_ACCOUNT_ID;
  return (accountsIn(record)?.some(({ id }) => id === chosen) ?? true) ? chosen : FIRST_ACCOUNT_ID;
}

export function chooseAccount({ shelf }: DeviceRecord, id: string): void {
  void shelf.keepDraft(CHOICE, id);
}
