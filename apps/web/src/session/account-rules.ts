/** The checks of the account forms, as react-hook-form rules. The server repeats each of them. */

type Check = (value: string) => true | string;

const NAME_WORD = String.raw`\p{L}[\p{L}\p{M}\p{Join_Control}]*`;
const NAME = new RegExp(`^${NAME_WORD}(?:[\\p{Zs}'‘’‐‑-]+${NAME_WORD})*$`, 'u');

/** Spaces alone do not count. */
export function filled(message: string): { validate: Check } {
  return { validate: (value) => value.trim() !== '' || message };
}

export const emailRule = filled('Email is required.');

export const firstNameRule: { validate: Record<string, Check> } = {
  validate: {
    filled: filled('First Name is required.').validate,
    letters: (value) => NAME.test(value.trim()) || 'First Name must contain only letters.',
  },
};

export function newPasswordRule(required: string): {
  required: string;
  minLength: { value: number; message: string };
} {
  return { required, minLength: { value: 6, message: 'Password must be at least 6 characters.' } };
}

export function cleanEmail(typed: string): string {
  return typed.trim().toLowerCase();
}
