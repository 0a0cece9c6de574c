import type { Failure, Paths } from '@app/api/contract';
import { formatsTag } from '@app/messages/locale';
import createClient, { createQuerySerializer } from 'openapi-fetch';
import { mutate } from 'swr';
import { currentToken, endSession } from '../session/session-store.ts';
import { ApiError } from './api-error.ts';
import type { CallOptions, Last, Method, PathFor, Query, Reply } from './calls.ts';

export type { Body, PathFor, Query, Reply } from './calls.ts';

const TIMEOUT_MS = 15_000;
/** A large spreadsheet takes many seconds to write, and may wait for someone else's. */
const DOWNLOAD_TIMEOUT_MS = 120_000;

const serialize = createQuerySerializer();

/** Leaves out what is null or empty, and sorts the rest, so that one query has one spelling. */
function queryText(query: object = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== '');
  return serialize(Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** Goes before a path that the server gives. Empty when the API is on the app's own host. */
export const API_HOST: string = (import.meta.env.VITE_API_URL ?? '').replace(/\/(api\/?)?$/, '');

const client = createClient<Paths>({
  baseUrl: `${API_HOST}/api`,
  querySerializer: queryText,
  // For the device cookie, when the app is hosted beside its server under one domain.
  credentials: 'include',
  fetch: (request) => fetch(request),
});

/** A read's key in SWR's cache. The token is in it, so one user's replies are never shown to the next. */
export type ApiKey = [address: string, token: string | null];

export function keyOf<P extends PathFor<'get'>>(
  path: P,
  token: string | null,
  ...[query]: Last<Query<P>>
): ApiKey {
  const text = queryText(query as object | undefined);
  return [text ? `${path}?${text}` : path, token];
}

interface Sent {
  query?: unknown;
  body?: unknown;
  headers?: Record<string, string>;
  token?: string | null;
}

type Answer = { response: Response; data?: unknown; error?: unknown };

async function send(
  method: Method,
  path: string,
  { query, body, headers, token = currentToken() }: Sent = {},
  parseAs: 'json' | 'blob' = 'json',
): Promise<Answer> {
  const options = {
    params: { query },
    body,
    parseAs,
    headers: {
      'x-language': formatsTag(),
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
    },
    signal: AbortSignal.timeout(parseAs === 'blob' ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS),
  };
  // The exported functions have tied these three to one call already.
  const answer: Answer = await client.request(method, path as never, options as never).catch(() => {
    throw new ApiError(0);
  });
  const { ok, status } = answer.response;
  // Every call answers with something, so an empty 200 is not the server's.
  if (ok && answer.data === undefined) throw new ApiError(0);
  if (ok) return answer;

  // A late 401 for an earlier token says nothing about whoever has signed in since.
  if (status === 401 && token && token === currentToken()) endSession('refused');
  // The plan ran out or the role changed. Reading the user again brings up the page that fits.
  if (status === 402 || (answer.error as Partial<Failure> | undefined)?.code === 'admin_only')
    void mutate(keyOf('/auth/me', token));
  // A proxy's error page is not JSON.
  const failure = answer.error instanceof Object ? (answer.error as Partial<Failure>) : {};
  // Likewise, it leads to Profile once an owner requires a second factor.
  if (failure.code === 'second_factor_missing') void mutate(keyOf('/auth/me', token));
  throw new ApiError(status, failure);
}

type Caller<M extends Method> = <P extends PathFor<M>>(
  path: P,
  ...options: Last<CallOptions<M, P>>
) => Promise<Reply<M, P>>;

function caller<M extends Method>(method: M): Caller<M> {
  return (async (path: string, options?: Sent) =>
    (await send(method, path, options)).data) as Caller<M>;
}

/** Calls the server, and answers with its whole reply. Every failure is an `ApiError`. */
export const api = {
  get: caller('get'),
  post: caller('post'),
  put: caller('put'),
  delete: caller('delete'),
};

/** Fetches a file and hands it to the browser under the name that the server gave it. */
export async function download<P extends PathFor<'get'>>(
  path: P,
  defaultName: string,
  ...[options]: Last<CallOptions<'get', P>>
): Promise<void> {
  const { response, data } = await send('get', path, options as Sent | undefined, 'blob');
  const disposition = response.headers.get('content-disposition') ?? '';
  const link = document.createElement('a');
  link.download = /filename="?([^";]+)/.exec(disposition)?.[1] ?? defaultName;
  link.href = URL.createObjectURL(data as Blob);
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An id that lets the server recognise a repeat. `randomUUID` is missing on plain http. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
