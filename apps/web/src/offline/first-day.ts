import { localDate } from '@app/tracker-kit';
import { fetchDay } from '../api/resources/days.ts';
import { dateAsked } from '../routing/day-address.ts';
import { chosenAccountId } from './chosen-account.ts';
import { recordOf } from './records.ts';

/** Resolves once the device's record can be drawn from. */
export async function openRecord(userId: string): Promise<void> {
  await recordOf(userId).loaded;
}

/** Asks the server for the first day on screen, unless the device can show it already. */
export async function preloadDay(userId: string, token: string): Promise<void> {
  const date = dateAsked(new URLSearchParams(location.search)) ?? localDate();
  const record = recordOf(userId);
  await record.loaded;
  const key = { account_id: chosenAccountId(record), date };
  if (record.days.of(key) === undefined) await record.refresh(key, () => fetchDay(token, key));
}
