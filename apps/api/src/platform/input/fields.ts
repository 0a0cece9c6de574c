import { amountMessage, parseAmount, toCents } from '@app/tracker-kit';
import { z } from 'zod';
import type { Wording } from '../runtime/wording.ts';
import { t } from './messages.ts';

/** What a message calls a field: its label on the screen or, as a string, its name on the wire. */
export type Label = Wording | string;

export const nameOf = (label: Label): string => (typeof label === 'string' ? label : label());

export const required =
  (label: Label): Wording =>
  () =>
    t('required', { label: nameOf(label) });

const notWhole =
  (label: Label, max: number): Wording =>
  () =>
    t('notWhole', { label: nameOf(label), max });

/** PostgreSQL cannot hold a NUL, and half a surrogate pair has no UTF-8 form. */
const isStorable = (value: string): boolean => !value.includes('\0') && !/\p{Cs}/u.test(value);

/** A string exactly as it was sent, which may be empty. Every message starts with `label`. */
export function rawText(label: Label, max: number): z.ZodString {
  return z
    .string({
      error: ({ input }) =>
        input == null ? required(label)() : t('notText', { label: nameOf(label) }),
    })
    .max(max, { error: () => t('tooLong', { label: nameOf(label), max }), abort: true })
    .refine(isStorable, { error: () => t('unstorable', { label: nameOf(label) }), abort: true });
}

/** Trimmed text that is not empty. */
export function text(label: Label, max: number): z.ZodString {
  return rawText(label, max)
    .trim()
    .min(1, { error: required(label), abort: true });
}

export const oneLine = (field: z.ZodString): z.ZodString =>
  field.overwrite((value) => value.replace(/\s+/g, ' ').trim());

/** Blank lines, as a text box leaves them, are dropped. */
export function lines(label: Label, max: number): z.ZodType<string[], string[]> {
  return listOf(label, oneLine(rawText(label, 100)))
    .transform((items) => items.filter(Boolean))
    .refine((items) => items.length > 0, { error: () => t('emptyList', { label: nameOf(label) }) })
    .refine((items) => items.length <= max, {
      error: () => t('longList', { label: nameOf(label), max }),
    });
}

export function listOf<Item extends z.ZodType>(label: Label, item: Item): z.ZodArray<Item> {
  return z.array(item, { error: () => t('notList', { label: nameOf(label) }) });
}

export function flag(label: Label): z.ZodBoolean {
  return z.boolean({ error: () => t('notFlag', { label: nameOf(label) }) });
}

export function oneOf<const Values extends readonly string[]>(
  label: Label,
  values: Values,
): z.ZodEnum<z.util.ToEnum<Values[number]>> {
  return z.enum(values, {
    error: () => t('notOneOf', { label: nameOf(label), values: values.join(', ') }),
  });
}

/** A whole number in a query string. */
export function wholeNumber(label: Label, max: number): z.ZodCoercedNumber<number | string> {
  const refusal = { error: notWhole(label, max) };
  return z.coerce.number<number | string>(refusal).int(refusal).min(1, refusal).max(max, refusal);
}

function typed(label: Label): z.ZodType<string, string | number> {
  return z
    .union([z.string(), z.number()], {
      error: ({ input }) =>
        input == null ? required(label)() : t('notNumber', { label: nameOf(label) }),
    })
    .transform(String);
}

/** A whole number in a body, as a number or as it was typed. */
export function typedCount(label: Label, max: number): z.ZodType<number, string | number> {
  return typed(label)
    .transform((value) => value.normalize('NFKC').trim())
    .transform((value) => (/^\d+$/.test(value) ? Number(value) : 0))
    .refine((count) => count >= 1 && count <= max, { error: notWhole(label, max) });
}

/** The most that Stripe takes in one payment. */
const MAX_HUNDREDTHS = 99_999_999;

/** An amount of money as it was typed, read as hundredths. */
export function typedAmount(label: Label): z.ZodType<number, string | number> {
  return typed(label)
    .transform((value, context) => {
      const parsed = parseAmount(value);
      if (parsed.ok) return Number(toCents(parsed.value));
      context.addIssue({ code: 'custom', message: amountMessage(nameOf(label), parsed.reason) });
      return z.NEVER;
    })
    .refine((hundredths) => hundredths <= MAX_HUNDREDTHS, {
      error: () => t('tooMuch', { label: nameOf(label), most: MAX_HUNDREDTHS / 100 }),
    });
}

const notEmail = { error: () => t('notEmail') };

export const email = text(() => t('email'), 254)
  .toLowerCase()
  .regex(z.regexes.html5Email, notEmail)
  .regex(/@.+\../, notEmail);

/**
 * An address that is being taken on, which mail must be able to reach. `email` stays lenient,
 * because accounts from before this rule still sign in.
 */
export const newEmail = email.regex(
  /^(?=[^@]{1,64}@)[^.@]+(?:\.[^.@]+)*@.+\.(?:[a-z]{2,}|xn--[a-z\d-]+)$/,
  notEmail,
);

/** The reason that an admin gives for a change. */
export const reason = text(() => t('reason'), 500);

/** A moment, in a reply. */
export const isoMoment = z.string().describe('ISO 8601.');
