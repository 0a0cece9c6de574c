import { z } from 'zod';
import type { Wording } from '../runtime/wording.ts';

/** Every `code` a failure can carry, with its HTTP status. */
export const ERROR_STATUSES = {
  bad_request: 400,
  bad_json: 400,
  bad_signature: 400,
  email_registered: 400,
  otp_invalid: 400,
  otp_expired: 400,
  wrong_password: 400,
  already_confirmed: 400,
  link_expired: 400,
  passkey_refused: 400,
  invalid_credentials: 401,
  unauthorized: 401,
  plan_required: 402,
  admin_only: 403,
  banned: 403,
  email_unconfirmed: 403,
  second_factor_required: 403,
  second_factor_missing: 403,
  not_found: 404,
  account_in_use: 409,
  admin_protected: 409,
  already_subscribed: 409,
  claim_settled: 409,
  day_has_marks: 409,
  idempotency_key_reused: 409,
  import_undone: 409,
  mark_refused: 409,
  no_subscription: 409,
  plan_changed: 409,
  passkeys_unavailable: 409,
  reference_used: 409,
  saved_plan_gone: 409,
  saved_plans_full: 409,
  second_factor_needed: 409,
  signal_conflict: 409,
  too_early: 409,
  stale_order: 409,
  stale_revision: 409,
  too_many_accounts: 409,
  too_many_plans: 409,
  trial_used: 409,
  body_too_large: 413,
  validation_failed: 422,
  rate_limited: 429,
  server_error: 500,
  channel_not_set_up: 503,
  channel_unavailable: 503,
  database_unavailable: 503,
  payments_not_set_up: 503,
  payments_unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUSES;

export const failureReply = z.object({
  success: z.literal(false),
  message: z.string(),
  code: z.enum(Object.keys(ERROR_STATUSES) as ErrorCode[]),
  errors: z.record(z.string(), z.string()).optional(),
  data: z.unknown().optional(),
});

/** A 200 that says there is nothing to show: a date with no plan, or no welcome video. */
export const emptyReply = z.object({
  success: z.literal(false),
  message: z.string(),
  code: z.literal('not_found'),
  data: z.null(),
});

export interface Success<Data> {
  success: true;
  message: string;
  data: Data;
}

export type SuccessReply<Data extends z.ZodType> = z.ZodObject<{
  success: z.ZodLiteral<true>;
  message: z.ZodString;
  data: Data;
}>;

export function successReply<Data extends z.ZodType>(data: Data): SuccessReply<Data> {
  return z.object({ success: z.literal(true), message: z.string(), data });
}

export const messageReply = successReply(z.null());

/** A reply as a handler returns it, with its message still to be worded. */
export type Unworded<Reply> = {
  [Field in keyof Reply]: Field extends 'message' ? Wording : Reply[Field];
};

export function ok<Data>(message: Wording, data: Data): Unworded<Success<Data>> {
  return { success: true, message, data };
}

export function empty(message: Wording): Unworded<z.infer<typeof emptyReply>> {
  return { success: false, message, code: 'not_found', data: null };
}
