import useSWR, { mutate, preload, type SWRConfiguration, type SWRResponse } from 'swr';
import { useToken } from '../session/session-store.ts';
import type { ApiError } from './api-error.ts';
import { request } from './client.ts';

/** The token is part of every key, so one user's replies can never be shown to the next. */
export type ApiKey = [path: string, token: string | null];

type Options<Reply> = SWRConfiguration<Reply, ApiError>;

const fetchKey = <Reply>([path, token]: ApiKey): Promise<Reply> => request(path, { token });

/** Starts a read before the hook that wants it is mounted. That hook meets any failure again. */
export async function preloadApi(path: string, token: string | null): Promise<void> {
  const key: ApiKey = [path, token];
  const reply = await preload(key, fetchKey);
  // In the cache, it is there for the hook's first render. That drops the preload, so it is made
  // again, or the hook would ask the server a second time.
  await mutate(key, reply, { revalidate: false });
  void preload(key, () => reply);
}

function useReply<Reply>(
  key: ApiKey | null,
  options?: Options<Reply>,
): SWRResponse<Reply, ApiError> {
  return useSWR<Reply, ApiError, ApiKey | null>(key, fetchKey<Reply>, {
    shouldRetryOnError: (error) => error.retryable,
    ...options,
  });
}

/** Reads `path` as the signed-in user. A null path waits. */
export function useApi<Reply>(
  path: string | null,
  options?: Options<Reply>,
): SWRResponse<Reply, ApiError> {
  const token = useToken();
  return useReply(path && token ? [path, token] : null, options);
}

/** Reads `path` with no credential. A null path waits. */
export function usePublicApi<Reply>(
  path: string | null,
  options?: Options<Reply>,
): SWRResponse<Reply, ApiError> {
  return useReply(path ? [path, null] : null, { revalidateOnFocus: false, ...options });
}
