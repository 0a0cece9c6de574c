import { fetchDay } from '../api/resources/days.ts';
import { chosenAccountId } from './chosen-account.ts';
import { recordOf } from './records.ts';

/** Resolves once the device's record can be drawn from. */
export async function openRecord(userId: string): Promise<void> {
  await recordOf(userId).loaded;
}

/** Asks the server for the first day on screen, unless the device can show it already. */
export async function preloadDay(userId: string, token: string, date: string): Promise<void> {
  const record = recordOf(userId);
  await record.loaded;
  const key = { account_id: chosenAccountId(record), date };
  if (record.days.of(key) === undefined) await record.refresh(key, () => fetchDay(token, key));
}
