import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import { useToken } from '../session/session-store.ts';
import type { ApiError } from './api-error.ts';
import { request } from './client.ts';

/** The token is part of every key, so one user's replies can never be shown to the next. */
export type ApiKey = [path: string, token: string | null];

type Options<Reply> = SWRConfiguration<Reply, ApiError>;

const fetchKey = <Reply>([path, token]: ApiKey): Promise<Reply> => request(path, { token });

/**
 * Puts a reply in the cache for a hook's first render, unless the hook has one by then. Not SWR's
 * `preload`, which hands its reply or its failure to the next read, however much later that is.
 */
export async function preloadApi(path: string, token: string | null): Promise<void> {
  const key: ApiKey = [path, token];
  const reply = await fetchKey(key);
  await mutate(key, (known: unknown) => known ?? reply, { revalidate: false });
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
