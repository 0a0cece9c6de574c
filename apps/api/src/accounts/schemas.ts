import { z } from 'zod';
import { email, rawText, text, wholeNumber } from '../http/fields.ts';
import { successReply } from '../http/replies.ts';

const MAX_NAME = 100;
const MAX_PASSWORD = 256;

// Joiners are part of the spelling of Persian and Indic names.
const NAME_WORD = String.raw`\p{L}[\p{L}\p{M}\p{Join_Control}]*`;
const FIRST_NAME = new RegExp(`^${NAME_WORD}(?:[ '‘’‐‑-]+${NAME_WORD})*$`, 'u');

const names = {
  first_name: text('First Name', MAX_NAME)
    .normalize()
    .overwrite((name) => name.replace(/\p{Zs}+/gu, ' '))
    .refine((name) => FIRST_NAME.test(name), 'First Name must contain only letters.'),
  last_name: text('Last Name', MAX_NAME).normalize(),
};

function password(label: string): z.ZodString {
  return rawText(label, MAX_PASSWORD).min(1, { error: `${label} is required.`, abort: true });
}

function newPassword(label: string): z.ZodString {
  return password(label).min(6, 'Password must be at least 6 characters.');
}

const otp = text('OTP', 40)
  .normalize('NFKC')
  .overwrite((code) => code.replace(/[\s-]/g, ''))
  .refine((code) => /^\d{6}$/.test(code), 'OTP must be 6 digits.');

const attemptId = text('attempt_id', 100).nullish();

export const signInRequest = z.object({ email, password: password('Password') });
export const signUpRequest = z.object({ ...names, email, password: newPassword('Password') });
export const verifyRequest = z.object({ email, otp, attempt_id: attemptId });
export const codeRequest = z.object({
  email,
  attempt_id: attemptId,
  purpose: z.literal('reset', 'purpose must be "reset", or left out.').nullish(),
});
export const resetPasswordRequest = z.object({
  email,
  otp,
  new_password: newPassword('New password'),
});
export const changePasswordRequest = z.object({
  old_password: password('Current password'),
  new_password: newPassword('New password'),
});
export const updateNameRequest = z.object(names);
export const deleteAccountRequest = z.object({ password: password('Password') });

const STATUSES = ['all', 'active', 'trial', 'ending', 'lapsed', 'no_plan', 'banned'] as const;

export const usersListQuery = z.object({
  page_number: wholeNumber('page_number', 1_000_000).default(1),
  total_users: wholeNumber('total_users', 100).default(5).describe('The page size.'),
  search: rawText('Search', 254).trim().default(''),
  status: z
    .enum(STATUSES, `status must be one of ${STATUSES.join(', ')}.`)
    .default('all')
    .describe('`trial` and `ending` (within 7 days) are parts of `active`.'),
});

export const user = z.object({
  id: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  is_admin: z.boolean(),
  is_active_plan: z.boolean(),
  active_plan: z.string().nullable().describe('The name of the plan now running.'),
  validity: z.number().describe('Days left, rounded up.'),
  expires_at: z
    .string()
    .nullable()
    .describe('When access ends or ended (ISO 8601); null if there never was any.'),
  trial_used: z.boolean(),
  plan_notice: z
    .enum(['ending', 'ended'])
    .nullable()
    .describe('`ending` in the last 3 days of access, as in the reminder mails.'),
  is_banned: z.boolean(),
  ban_reason: z.string().nullable(),
  channel: z
    .enum(['off', 'unlinked', 'linked', 'joined'])
    .describe('`off`: the site has no channel gate. `linked`: tied to Telegram, but not inside.'),
});

export const signedInUser = user.extend({ access_token: z.string() });
export const signUpAttempt = z.object({ attempt_id: z.string() });
export const usersListReply = successReply(z.array(user)).extend({
  total_pages: z.number(),
  total: z.number().describe('How many users match.'),
});

export type User = z.infer<typeof user>;
export type UserStatus = (typeof STATUSES)[number];
