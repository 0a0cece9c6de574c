import { useState } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import useSWRInfinite, { type SWRInfiniteResponse } from 'swr/infinite';
import { useToken } from '../../session/session-store.ts';
import { ApiError } from '../api-error.ts';
import { api, newRequestId, type Query, type Reply } from '../client.ts';

export type PeriodReview = Reply<'get', '/tracker/review'>['data'];
export type Pages<Page> = SWRInfiniteResponse<Page, ApiError>;

/** Hours are those of this device's clock, as they are on the tracker. */
const zone = (): { time_zone: string } => ({
  time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

export async function fetchReview(
  token: string,
  query: Query<'/tracker/review'>,
): Promise<PeriodReview> {
  return (await api.get('/tracker/review', { query: { ...query, ...zone() }, token })).data;
}

/** An earlier visit's reply may miss the latest changes, so no visit shows another's. */
function useKey(...parts: unknown[]): [token: string, ...unknown[]] | null {
  const token = useToken();
  const [visit] = useState(newRequestId);
  return token ? [token, visit, ...parts] : null;
}

const RETRY = { shouldRetryOnError: (error: ApiError) => error.retryable };

function usePages<Asked, Page extends { next: string | null }>(
  query: Asked | null,
  fetchPage: (token: string, query: Asked, next: string | undefined) => Promise<Page>,
): Pages<Page> {
  const key = useKey();
  return useSWRInfinite(
    (_index, before: Page | null) =>
      key && query && before?.next !== null ? { key, query, next: before?.next } : null,
    (page) => fetchPage(page.key[0], page.query, page.next),
    { ...RETRY, revalidateFirstPage: false },
  );
}

/** A null query waits. `edition` is anything that changes when the trades do, to have them read again. */
export function useTrades(
  query: Query<'/tracker/trades'> | null,
  edition: unknown,
): Pages<Reply<'get', '/tracker/trades'>['data']> {
  return usePages(
    query && { ...query, ...zone(), edition },
    async (token, { edition: _edition, ...asked }, after) =>
      (await api.get('/tracker/trades', { query: { ...asked, after }, token })).data,
  );
}

export function useNotes(
  query: Query<'/tracker/notes'>,
): Pages<Reply<'get', '/tracker/notes'>['data']> {
  return usePages(
    query,
    async (token, asked, to = asked.to) =>
      (await api.get('/tracker/notes', { query: { ...asked, to }, token })).data,
  );
}

/** The note on one date. Empty for none. */
export function useNote(account_id: string, date: string): SWRResponse<string, ApiError> {
  const query = { account_id, from: date, to: date };
  return useSWR(
    useKey(query),
    async ([token]) =>
      (await api.get('/tracker/notes', { query, token })).data.notes[0]?.note ?? '',
    RETRY,
  );
}

/** Resolves to false if the note is no longer the one that the text was typed over. */
export async function saveNote(
  account_id: string,
  date: string,
  { text: note, replaces }: { text: string; replaces: string },
): Promise<boolean> {
  const change = { id: newRequestId(), type: 'note', account_id, date, note, replaces } as const;
  const { data } = await api.post('/tracker/changes', { body: { changes: [change] } });
  const refusal = data.results.find(({ status }) => status === 'refused');
  if (refusal && refusal.code !== 'note_changed')
    throw new ApiError(409, { message: refusal.message });
  return !refusal;
}
