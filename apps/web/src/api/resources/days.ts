import { weekdayOf } from '@app/tracker-kit';
import type { Receipt, SentChange } from '../../offline/engine/sender.ts';
import type { DayKey, ServerDay } from '../../offline/engine/stored-format.ts';
import { ApiError } from '../api-error.ts';
import { request, withQuery } from '../client.ts';

type Day = (ServerDay & DayKey) | null;

export async function sendChanges(token: string, changes: SentChange[]): Promise<Receipt> {
  const call = { method: 'POST', body: { changes }, token } as const;
  return (await request<{ data: Receipt }>('/tracker/changes', call)).data;
}

export async function fetchDay(token: string, key: DayKey): Promise<Day> {
  const path = withQuery('/tracker/get/day/session', { ...key, day: weekdayOf(key.date) });
  return (await request<{ data: Day }>(path, { token })).data;
}

export async function fetchDayBefore(token: string, key: DayKey): Promise<Day> {
  const path = withQuery('/tracker/previous-day', { ...key });
  return (await request<{ data: Day }>(path, { token })).data;
}

/** Answers with the day that is left: none, unless it has changed since `revision`. */
export async function resetDay(token: string | null, key: DayKey, revision: string): Promise<Day> {
  const body = { ...key, day: weekdayOf(key.date), revision };
  try {
    await request('/tracker/delete/day/session', { method: 'DELETE', body, token });
    return null;
  } catch (error) {
    if (error instanceof ApiError && error.status === 409) return (error.data ?? null) as Day;
    throw error;
  }
}

export async function fetchAssets(token: string, account_id: string): Promise<string[]> {
  const path = withQuery('/tracker/assets', { account_id });
  return (await request<{ data: string[] }>(path, { token })).data;
}
