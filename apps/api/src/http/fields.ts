import { amountMessage, parseAmount, toCents } from '@app/tracker-kit';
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

function typed(label: string): z.ZodType<string, string | number> {
  return z
    .union([z.string(), z.number()], {
      error: ({ input }) =>
        input == null ? `${label} is required.` : `${label} must be a number.`,
    })
    .transform(String);
}

/** A whole number in a body, as a number or as it was typed. */
export function typedCount(label: string, max: number): z.ZodType<number, string | number> {
  return typed(label)
    .transform((value) => value.normalize('NFKC').trim())
    .transform((value) => (/^\d+$/.test(value) ? Number(value) : 0))
    .refine(
      (count) => count >= 1 && count <= max,
      `${label} must be a whole number from 1 to ${max}.`,
    );
}

/** The most that Stripe takes in one payment. */
const MAX_HUNDREDTHS = 99_999_999;

/** An amount of money as it was typed, read as hundredths. */
export function typedAmount(label: string): z.ZodType<number, string | number> {
  return typed(label)
    .transform((value, context) => {
      const parsed = parseAmount(value);
      if (parsed.ok) return Number(toCents(parsed.value));
      context.addIssue({ code: 'custom', message: amountMessage(label, parsed.reason) });
      return z.NEVER;
    })
    .refine((hundredths) => hundredths <= MAX_HUNDREDTHS, `${label} can be at most 999,999.99.`);
}

const INVALID_EMAIL = 'Email must be a valid address, such as name@example.com.';

export const email = text('Email', 254)
  .toLowerCase()
  .regex(z.regexes.html5Email, INVALID_EMAIL)
  .regex(/@.+\../, INVALID_EMAIL);
