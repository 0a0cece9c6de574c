import type { TrackerDay } from '@app/api/contract';
import { weekdayOf } from '@app/tracker-kit';
import type { Receipt, SentChange } from '../../offline/engine/sender.ts';
import type { DayKey } from '../../offline/engine/stored-format.ts';
import { ApiError } from '../api-error.ts';
import { api } from '../client.ts';

export async function sendChanges(token: string, changes: SentChange[]): Promise<Receipt> {
  return (await api.post('/tracker/changes', { body: { changes }, token })).data;
}

export async function fetchDay(token: string, key: DayKey): Promise<TrackerDay | null> {
  const query = { ...key, day: weekdayOf(key.date) };
  return (await api.get('/tracker/get/day/session', { query, token })).data;
}

export async function fetchDayBefore(token: string, query: DayKey): Promise<TrackerDay | null> {
  return (await api.get('/tracker/previous-day', { query, token })).data;
}

/** Answers with the day that is left: none, unless it has changed since `revision`. */
export async function resetDay(
  token: string | null,
  key: DayKey,
  revision: string,
): Promise<TrackerDay | null> {
  const body = { ...key, day: weekdayOf(key.date), revision };
  try {
    await api.delete('/tracker/delete/day/session', { body, token });
    return null;
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error;
    return (error.data ?? null) as TrackerDay | null;
  }
}

export async function fetchAssets(token: string, account_id: string): Promise<string[]> {
  return (await api.get('/tracker/assets', { query: { account_id }, token })).data;
}
