import type { ErrorCode } from './replies.ts';

interface Details {
  errors?: Record<string, string>;
  data?: unknown;
  retryAfterSeconds?: number;
}

/** A refusal whose message is written for the person at the screen. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly details: Details;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/** A 422 with a message for each field. The first is also the reply's own message. */
export function invalid(errors: Record<string, string>): ApiError {
  const [message = 'The request is not valid.'] = Object.values(errors);
  return new ApiError('validation_failed', message, { errors });
}
