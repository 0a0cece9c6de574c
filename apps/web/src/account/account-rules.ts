/** The checks of the account forms, as react-hook-form rules. The server repeats each of them. */
import { isName, MIN_PASSWORD_LENGTH as least } from '@app/tracker-kit';
import type { Rule } from '../api/field-errors.ts';
import { t } from './messages.ts';

export const emailRule: Rule = { validate: (email) => email.trim() !== '' || t('emailRequired') };

export const firstNameRule: Rule = {
  validate: (name) => isName(name) || t(name.trim() ? 'firstNameLetters' : 'firstNameRequired'),
};

export const lastNameRule: Rule = {
  validate: (name) => name.trim() === '' || isName(name) || t('lastNameLetters'),
};

export function newPasswordRule(required: string): Rule & { required: string } {
  return { required, validate: ({ length }) => length >= least || t('passwordShort', { least }) };
}

export function newPasswordHint(): string {
  return t('passwordHint', { least });
}

export function cleanEmail(typed: string): string {
  return typed.trim().toLowerCase();
}
