import type { DayRecord } from '@app/tracker-kit';
import { api, type Query } from '../client.ts';

export async function fetchHistory(
  token: string,
  query: Query<'/tracker/history'>,
): Promise<DayRecord[]> {
  return (await api.get('/tracker/history', { query, token })).data;
}
