import useSWR from 'swr';
import { useToken } from '../../session/session-store.ts';
import { timed } from '../../signals/server-clock.ts';
import type { ApiError } from '../api-error.ts';
import { api, keyOf, type Body, type Reply } from '../client.ts';
import type { Read } from '../use-api.ts';

type DeskReply = Reply<'get', '/admin/signals'>;
type Post<Path extends Parameters<typeof api.post>[0]> = (
  body: Body<'post', Path>,
) => Promise<Reply<'post', Path>>;

/** Deliveries are not on the stream, so the desk asks: often while one is under way. */
function pauseAfter(reply: DeskReply | undefined): number {
  const posts = reply?.data.signals.flatMap(({ delivery }) => delivery.telegram) ?? [];
  return posts.some(({ status }) => status === 'queued' || status === 'sending') ? 1500 : 5000;
}

export function useDesk(): Read<'/admin/signals'> {
  const token = useToken();
  const read = (): Promise<DeskReply> =>
    timed(
      () => api.get('/admin/signals', { token }),
      ({ data }) => data.now,
    );
  return useSWR<DeskReply, ApiError>(token ? keyOf('/admin/signals', token) : null, read, {
    dedupingInterval: 0,
    focusThrottleInterval: 0,
    refreshInterval: pauseAfter,
    shouldRetryOnError: (error) => error.retryable,
    // SWR's own pauses grow to minutes, and a desk that is back on the network cannot wait for that.
    onErrorRetry: (_error, _key, _config, retry) => void setTimeout(() => void retry(), 3000),
  });
}

export const publishSignal: Post<'/admin/signals'> = (body) => api.post('/admin/signals', { body });
export const publishList: Post<'/admin/signals/list'> = (body) =>
  api.post('/admin/signals/list', { body });
export const giveResult: Post<'/admin/signals/result'> = (body) =>
  api.post('/admin/signals/result', { body });
export const withdrawSignal: Post<'/admin/signals/withdraw'> = (body) =>
  api.post('/admin/signals/withdraw', { body });
export const decidePost: Post<'/admin/signals/post'> = (body) =>
  api.post('/admin/signals/post', { body });

export function saveDeskSettings(
  body: Body<'put', '/admin/signals/settings'>,
): Promise<Reply<'put', '/admin/signals/settings'>> {
  return api.put('/admin/signals/settings', { body });
}

export function switchRecordPage(
  is_on: boolean,
): Promise<Reply<'put', '/admin/signals/record-page'>> {
  return api.put('/admin/signals/record-page', { body: { is_on } });
}
