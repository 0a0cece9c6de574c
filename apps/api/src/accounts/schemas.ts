import { cleanCode, isName, MIN_PASSWORD_LENGTH } from '@app/tracker-kit';
import { z } from 'zod';
import {
  email,
  isoMoment,
  newEmail,
  oneOf,
  rawText,
  required,
  text,
  wholeNumber,
  type Label,
} from '../platform/input/fields.ts';
import { findLocale, knownLocales } from '../platform/runtime/languages.ts';
import { t } from './messages.ts';

const MAX_NAME = 100;
const MAX_PASSWORD = 256;

const tidy = (name: z.ZodString): z.ZodString =>
  name.normalize().overwrite((typed) => typed.replace(/\p{Zs}+/gu, ' ').trim());

export const names = {
  first_name: tidy(text(() => t('firstNameLabel'), MAX_NAME)).refine(isName, {
    error: () => t('lettersOnly'),
  }),
  last_name: tidy(rawText(() => t('lastNameLabel'), MAX_NAME))
    .refine((name) => name === '' || isName(name), { error: () => t('lastLettersOnly') })
    .nullish()
    .transform((name) => name ?? ''),
};

function password(label: Label): z.ZodString {
  return rawText(label, MAX_PASSWORD).min(1, { error: required(label), abort: true });
}

function newPassword(label: Label): z.ZodString {
  return password(label).min(MIN_PASSWORD_LENGTH, {
    error: () => t('shortPassword', { min: MIN_PASSWORD_LENGTH }),
  });
}

export const otp = text(() => t('otpLabel'), 40)
  .normalize('NFKC')
  .overwrite(cleanCode)
  .refine((code) => /^\d{6}$/.test(code), { error: () => t('sixDigits') });

const attemptId = text('attempt_id', 100).nullish();
const badVersion = { error: () => t('badTermsVersion') };
const termsVersion = z
  .int(badVersion)
  .min(0, badVersion)
  .max(1_000_000, badVersion)
  .nullish()
  .describe('Of the terms that the form showed, from `GET /site`.');

export const signInRequest = z.object({ email, password: password(() => t('passwordLabel')) });
export const signUpRequest = z.object({
  ...names,
  email: newEmail,
  terms_version: termsVersion,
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
export const linkRequest = z.object({ link: text('link', 100).describe('What follows the #.') });
export const linkPasswordRequest = linkRequest.extend({
  new_password: newPassword(() => t('newPasswordLabel')),
  terms_version: termsVersion,
});
export const changePasswordRequest = z.object({
  old_password: password(() => t('currentPasswordLabel')),
  new_password: newPassword(() => t('newPasswordLabel')),
});
export const updateNameRequest = z.object(names);
export const languageRequest = z.object({
  language: text('language', 50)
    .refine(findLocale, {
      error: () =>
        t('unknownLanguage', {
          codes: knownLocales()
            .map(({ code }) => code)
            .join(', '),
        }),
    })
    .describe('Such as `pt-BR`. A region, as in `es-MX`, sets how mail writes numbers.'),
});
export const passwordRequest = z.object({ password: password(() => t('passwordLabel')) });
export const newEmailRequest = passwordRequest.extend({ email: newEmail });
export const confirmEmailRequest = z.object({ email, otp });
export const deviceRequest = z.object({ id: text('id', 100) });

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
export const codeWait = z
  .object({ wait_seconds: z.number() })
  .nullable()
  .describe(
    'Null, unless wrong codes have locked the address: then the wait before one can be tried.',
  );
export const passwordLink = z.object({
  email: z.string(),
  is_first: z.boolean().describe('Whether the account has had no password yet.'),
});
export const device = z.object({
  id: z.string(),
  browser: z.string().nullable(),
  system: z.string().nullable(),
  is_current: z.boolean(),
  signed_in_at: isoMoment,
  last_used_at: isoMoment.describe('ISO 8601, to within an hour.'),
});
export type UserStatus = (typeof STATUSES)[number];
