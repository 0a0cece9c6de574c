import type { Failure } from '@app/api/contract';
import { mutate } from 'swr';
import { currentToken, endSession } from '../session/session-store.ts';
import { ApiError } from './api-error.ts';

const BASE = `${(import.meta.env.VITE_API_URL ?? '').replace(/\/(api\/?)?$/, '')}/api`;
const TIMEOUT_MS = 15_000;
/** A large spreadsheet takes many seconds to write, and may wait for someone else's. */
const DOWNLOAD_TIMEOUT_MS = 120_000;

export const ME = '/auth/me';

type Query = Record<string, string | number | null | undefined>;

export interface Call {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  body?: unknown;
  headers?: Record<string, string>;
  /** The signed-in token by default. `null` sends no credential. */
  token?: string | null;
}

/** Adds the parameters that are neither null nor empty. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

function noReply(): never {
  throw new ApiError(0);
}

async function send(path: string, call: Call, timeout = TIMEOUT_MS): Promise<Response> {
  const { method = 'GET', body, headers, token = currentToken() } = call;
  const response = await fetch(BASE + path, {
    method,
    headers: {
      ...headers,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: AbortSignal.timeout(timeout),
  }).catch(noReply);
  if (response.ok) return response;

  // A late 401 for an earlier token says nothing about whoever has signed in since.
  if (response.status === 401 && token && token === currentToken()) endSession();
  // The plan ran out. Reading the user again brings up the plan picker.
  if (response.status === 402) void mutate([ME, token]);
  // A proxy's error page is not JSON.
  const reply: Partial<Failure> = await response.json().catch(() => ({}));
  throw new ApiError(response.status, reply);
}

/** Calls the server. Every failure is an `ApiError`. */
export async function request<Reply>(path: string, call: Call = {}): Promise<Reply> {
  const response = await send(path, call);
  return response.json().catch(noReply);
}

/** Fetches a file and hands it to the browser under the name that the server gave it. */
export async function download(path: string, defaultName: string): Promise<void> {
  const response = await send(path, {}, DOWNLOAD_TIMEOUT_MS);
  const disposition = response.headers.get('content-disposition') ?? '';
  const link = document.createElement('a');
  link.download = /filename="?([^";]+)/.exec(disposition)?.[1] ?? defaultName;
  link.href = URL.createObjectURL(await response.blob().catch(noReply));
  link.click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** An id that lets the server recognise a repeat. `randomUUID` is missing on plain http. */
export function newRequestId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
