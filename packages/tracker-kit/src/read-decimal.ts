import type { Fault } from './fault.ts';
import { formatBound, fromCents, toCents } from './money.ts';

/** A field as a request carries it. */
export type Given = string | number | null | undefined;

export type Range = readonly [least: bigint, most: bigint];

export const MONEY: Range = [1n, 100_000_000_000n];
export const PERCENT: Range = [1n, 9999n];
/** The most that one session's stakes may add up to, and so the largest stake. */
export const MAX_STAKE = 1_000_000_000_000n;

const MAX_LENGTH = 40;

/** The ends of a range, written for a message. */
export function boundsOf([least, most]: Range): { least: string; most: string } {
  return { least: formatBound(fromCents(least)), most: formatBound(fromCents(most)) };
}

export const isBlank = (given: Given): boolean => String(given ?? '').trim() === '';

/** Reads a plain decimal inside a range of hundredths, and writes it with two places. */
export function readDecimal(
  field: NonNullable<Fault['field']>,
  given: Given,
  [least, most]: Range,
): string | Fault {
  const text = String(given ?? '').trim();
  if (text === '') return { code: 'required', field };

  const outOfRange: Fault = { code: 'out_of_range', field, values: { least, most } };
  if (text.length > MAX_LENGTH) return outOfRange;

  const match = /^(-?)(\d*)(?:\.(\d*))?$/.exec(text);
  if (!match || !/\d/.test(text)) return { code: 'not_plain', field };
  const [, sign, whole = '', fraction = ''] = match;
  if (fraction.length > 2) return { code: 'too_many_decimals', field };

  const cents = toCents(`${sign}0${whole}.${fraction || '0'}`);
  return cents < least || cents > most ? outOfRange : fromCents(cents);
}
