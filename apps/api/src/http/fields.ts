import { z } from 'zod';

/** PostgreSQL cannot hold a NUL, and half a surrogate pair has no UTF-8 form. */
const isStorable = (value: string): boolean => !value.includes('\0') && !/\p{Cs}/u.test(value);

/** A string exactly as it was sent, which may be empty. Every message starts with `label`. */
export function rawText(label: string, max: number): z.ZodString {
  return z
    .string({
      error: ({ input }) => (input == null ? `${label} is required.` : `${label} must be text.`),
    })
    .max(max, { error: `${label} can have at most ${max} characters.`, abort: true })
    .refine(isStorable, { error: `${label} holds a character that is not allowed.`, abort: true });
}

/** Trimmed text that is not empty. */
export function text(label: string, max: number): z.ZodString {
  return rawText(label, max)
    .trim()
    .min(1, { error: `${label} is required.`, abort: true });
}

/** A whole number in a query string. */
export function wholeNumber(label: string, max: number): z.ZodCoercedNumber<number | string> {
  const error = `${label} must be a whole number from 1 to ${max}.`;
  return z.coerce.number<number | string>({ error }).int(error).min(1, error).max(max, error);
}

const INVALID_EMAIL = 'Email must be a valid address, such as name@example.com.';

export const email = text('Email', 254)
  .toLowerCase()
  .regex(z.regexes.html5Email, INVALID_EMAIL)
  .regex(/@.+\../, INVALID_EMAIL);
