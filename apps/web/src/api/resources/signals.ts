import { formatsTag } from '@app/messages/locale';
import type { DateRange } from '@app/tracker-kit';
import { api, API_HOST, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';

export function fetchSignals(token: string): Promise<Reply<'get', '/signals'>> {
  return api.get('/signals', { token });
}

/** Not `EventSource`, which cannot send the token, and not `api`, which waits for a reply's end. */
export function openSignalStream(
  token: string,
  after: number,
  signal: AbortSignal,
): Promise<Response> {
  return fetch(`${API_HOST}/api/signals/stream`, {
    headers: {
      authorization: `Bearer ${token}`,
      accept: 'text/event-stream',
      'x-language': formatsTag(),
      'last-event-id': String(after),
    },
    cache: 'no-store',
    // It never ends, so nothing should wait for it as part of the page's loading.
    priority: 'low',
    signal,
  });
}

export async function fetchOwnTrades(
  query: DateRange & { account_id: string },
  token: string,
): Promise<Reply<'get', '/signals/own-trades'>['data']> {
  return (await api.get('/signals/own-trades', { query, token })).data;
}

export function usePushKey(wanted: boolean): Read<'/signals/push/key'> {
  return useRead(wanted ? '/signals/push/key' : null, { revalidateOnFocus: false });
}

export async function savePush(body: Body<'post', '/signals/push'>): Promise<void> {
  await api.post('/signals/push', { body });
}

export async function removePush(endpoint: string): Promise<void> {
  await api.delete('/signals/push', { body: { endpoint } });
}
