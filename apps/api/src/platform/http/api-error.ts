import { word, type Wording } from '../runtime/wording.ts';
import { t } from './messages.ts';
import type { ErrorCode } from './replies.ts';

/** A message for each refused field. */
type FieldErrors = Wording<Record<string, string>>;

interface Details {
  errors?: FieldErrors;
  data?: unknown;
  retryAfterSeconds?: number;
}

/** A refusal. The error handler words it for the person at the screen. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly wording: Wording;
  readonly details: Details;

  constructor(code: ErrorCode, wording: Wording, details: Details = {}) {
    super();
    this.code = code;
    this.wording = wording;
    this.details = details;
  }

  /** For the log, when it stops a job. */
  override get message(): string {
    return word(this.wording);
  }
}

/** A 422. The first field's message is also the reply's own. */
export function invalid(errors: FieldErrors): ApiError {
  const first = (): string => Object.values(errors())[0] ?? t('notValid');
  return new ApiError('validation_failed', first, { errors });
}
