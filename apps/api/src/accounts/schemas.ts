import { isFirstName, MIN_PASSWORD_LENGTH } from '@app/tracker-kit';
import { z } from 'zod';
import {
  email,
  oneOf,
  rawText,
  required,
  text,
  wholeNumber,
  type Label,
} from '../platform/input/fields.ts';
import { t } from './messages.ts';

const MAX_NAME = 100;
const MAX_PASSWORD = 256;

const names = {
  first_name: text(() => t('firstNameLabel'), MAX_NAME)
    .normalize()
    .overwrite((name) => name.replace(/\p{Zs}+/gu, ' '))
    .refine(isFirstName, { error: () => t('lettersOnly') }),
  last_name: text(() => t('lastNameLabel'), MAX_NAME).normalize(),
};

function password(label: Label): z.ZodString {
  return rawText(label, MAX_PASSWORD).min(1, { error: required(label), abort: true });
}

function newPassword(label: Label): z.ZodString {
  return password(label).min(MIN_PASSWORD_LENGTH, {
    error: () => t('shortPassword', { min: MIN_PASSWORD_LENGTH }),
  });
}

const otp = text(() => t('otpLabel'), 40)
  .normalize('NFKC')
  .overwrite((code) => code.replace(/[\s-]/g, ''))
  .refine((code) => /^\d{6}$/.test(code), { error: () => t('sixDigits') });

const attemptId = text('attempt_id', 100).nullish();

export const signInRequest = z.object({ email, password: password(() => t('passwordLabel')) });
export const signUpRequest = z.object({
  ...names,
  email,
  password: newPassword(() => t('passwordLabel')),
});
export const verifyRequest = z.object({ email, otp, attempt_id: attemptId });
export const codeRequest = z.object({
  email,
  attempt_id: attemptId,
  purpose: z.literal('reset', { error: () => t('badPurpose') }).nullish(),
});
export const resetPasswordRequest = z.object({
  email,
  otp,
  new_password: newPassword(() => t('newPasswordLabel')),
});
export const changePasswordRequest = z.object({
  old_password: password(() => t('currentPasswordLabel')),
  new_password: newPassword(() => t('newPasswordLabel')),
});
export const updateNameRequest = z.object(names);
export const deleteAccountRequest = z.object({ password: password(() => t('passwordLabel')) });

const STATUSES = ['all', 'active', 'trial', 'ending', 'lapsed', 'no_plan', 'banned'] as const;

export const usersListQuery = z.object({
  page_number: wholeNumber('page_number', 1_000_000).default(1),
  total_users: wholeNumber('total_users', 100).default(5).describe('The page size.'),
  search: rawText(() => t('searchLabel'), 254)
    .trim()
    .default(''),
  status: oneOf('status', STATUSES)
    .default('all')
    .describe('`trial` and `ending` (within 7 days) are parts of `active`.'),
});

export const signUpAttempt = z.object({ attempt_id: z.string() });
export type UserStatus = (typeof STATUSES)[number];
