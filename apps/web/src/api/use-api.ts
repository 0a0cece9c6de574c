import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from 'swr';
import { useToken } from '../session/session-store.ts';
import type { ApiError } from './api-error.ts';
import type { CallOptions, Last, PathFor, Query, QueryOption, Reply } from './calls.ts';
import { api, keyOf, type ApiKey } from './client.ts';

export { keyOf, type ApiKey } from './client.ts';

type Readable = PathFor<'get'>;

export type Read<P extends Readable> = SWRResponse<Reply<'get', P>, ApiError>;
export type ReadOptions<P extends Readable> = QueryOption<P> &
  SWRConfiguration<Reply<'get', P>, ApiError>;

/** A read's key and its fetcher. The callers' types have tied the query to the path. */
function reading<P extends Readable>(
  path: P,
  token: string | null,
  query: unknown,
): [ApiKey, () => Promise<Reply<'get', P>>] {
  return [
    keyOf(path, token, ...([query] as Last<Query<P>>)),
    () => api.get(path, ...([{ query, token }] as unknown as Last<CallOptions<'get', P>>)),
  ];
}

/**
 * Puts a reply in the cache for a hook's first render, unless the hook has one by then. Not SWR's
 * `preload`, which hands its reply or its failure to the next read, however much later that is.
 */
export async function preloadRead<P extends Readable>(
  path: P,
  token: string | null,
  ...[query]: Last<Query<P>>
): Promise<void> {
  const [key, fetcher] = reading(path, token, query);
  const reply = await fetcher();
  await mutate(key, (known: unknown) => known ?? reply, { revalidate: false });
}

function useReading<P extends Readable>(
  path: P | null,
  token: string | null,
  given: object | undefined,
): Read<P> {
  const { query, ...options } = (given ?? {}) as ReadOptions<P>;
  const [key, fetcher] = path ? reading(path, token, query) : [null, null];
  return useSWR<Reply<'get', P>, ApiError>(key, fetcher, {
    shouldRetryOnError: (error) => error.retryable,
    ...options,
  });
}

/** Reads `path` as the signed-in user. A null path waits. */
export function useRead<P extends Readable>(
  path: P | null,
  ...[options]: Last<ReadOptions<P>>
): Read<P> {
  const token = useToken();
  return useReading(token ? path : null, token, options as object | undefined);
}

/** Reads `path` with no credential. A null path waits. */
export function usePublicRead<P extends Readable>(
  path: P | null,
  ...[options]: Last<ReadOptions<P>>
): Read<P> {
  return useReading(path, null, { revalidateOnFocus: false, ...(options as object | undefined) });
}
