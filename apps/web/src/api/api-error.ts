import type { ErrorCode, Failure } from '@app/api/contract';
import { t } from './messages.ts';

type ByStatus = Record<
  number,
  'network' | 'forbidden' | 'notFound' | 'serverError' | 'badRequest' | 'unauthorized'
>;

/** Shown whatever the server said. */
const FIXED: ByStatus = { 0: 'network', 403: 'forbidden', 404: 'notFound', 500: 'serverError' };

/** Shown when the server said nothing. */
const FALLBACK: ByStatus = { 400: 'badRequest', 401: 'unauthorized' };

/** A call that failed. Its `message` is fit to show. */
export class ApiError extends Error {
  /** The HTTP status, or 0 when no reply came. */
  readonly status: number;
  readonly code: ErrorCode | undefined;
  readonly serverMessage: string | undefined;
  /** A message for each refused field. */
  readonly fields: Record<string, string>;
  readonly data: unknown;

  constructor(status: number, reply: Partial<Failure> = {}) {
    // A ban is a 403 too, and only the server's words say what to do about it.
    const fixed =
      reply.code === 'banned' || reply.code === 'second_factor_missing' ? undefined : FIXED[status];
    super(fixed ? t(fixed) : reply.message || t(FALLBACK[status] ?? 'unexpected'));
    this.status = status;
    this.code = reply.code;
    this.serverMessage = reply.message || undefined;
    this.fields = reply.errors ?? {};
    this.data = reply.data;
  }

  /** Whether the same call could succeed a moment later. It may also have been carried out. */
  get retryable(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export function hasCode(error: unknown, code: ErrorCode): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : t('unexpected');
}

/** The server's own words, else `fallback`. A lost connection is named as such. */
export function serverMessageOr(error: unknown, fallback: string): string {
  if (!(error instanceof ApiError)) return fallback;
  return error.status === 0 ? t('network') : (error.serverMessage ?? fallback);
}
