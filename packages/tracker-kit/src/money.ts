import { formatNumber } from '@app/messages/formats';

/**
 * Exact arithmetic on hundredths. Amounts, percents and multipliers all have two decimals, so one
 * BigInt scale serves them all, and products that pass 2^53 stay exact.
 */

const PLAIN_DECIMAL = /^(-?)(\d+)(?:\.(\d{1,2}))?$/;

/** Reads a plain decimal such as `-12.5` as hundredths. Throws on anything else. */
export function toCents(decimal: string): bigint {
  const match = PLAIN_DECIMAL.exec(decimal);
  if (!match) throw new RangeError(`"${decimal}" is not a plain number with at most 2 decimals.`);
  const [, sign = '', whole = '', fraction = ''] = match;
  return BigInt(sign + whole + fraction.padEnd(2, '0'));
}

/** Writes hundredths as a plain decimal with two places: `-1250n` is `-12.50`. */
export function fromCents(cents: bigint): string {
  const digits = (cents < 0n ? -cents : cents).toString().padStart(3, '0');
  return `${cents < 0n ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Divides by a positive divisor, with halves rounded away from zero. */
export function divideRounded(dividend: bigint, divisor: bigint): bigint {
  const half = dividend < 0n ? -divisor : divisor;
  return (2n * dividend + half) / (2n * divisor);
}

/** Divides two positive numbers and rounds up. */
export function divideUp(dividend: bigint, divisor: bigint): bigint {
  return (dividend + divisor - 1n) / divisor;
}

/** `percent` of `cents`, both in hundredths, to the nearest cent. */
export function percentOf(cents: bigint, percent: bigint): bigint {
  return divideRounded(cents * percent, 10_000n);
}

/** Adds plain decimals exactly. */
export function sumAmounts(amounts: readonly string[]): string {
  return fromCents(amounts.reduce((sum, amount) => sum + toCents(amount), 0n));
}

/** `1` for a gain, `-1` for a loss and `0` for neither. */
export function signOf(amount: string): -1 | 0 | 1 {
  const cents = toCents(amount);
  if (cents === 0n) return 0;
  return cents > 0n ? 1 : -1;
}

export interface FormatAmountOptions {
  /** Puts a plus before a gain, so that colour is never the only signal. */
  signed?: boolean;
}

/** An amount as the reader writes it: `1,005.60`, `−22.75` or, when signed, `+5.60`. */
export function formatAmount(amount: string, { signed = false }: FormatAmountOptions = {}): string {
  return formatNumber(fromCents(toCents(amount)), {
    minimumFractionDigits: 2,
    signDisplay: signed ? 'exceptZero' : 'auto',
  });
}

/**
 * An amount with its currency's sign: `$1,005.60`, `¥1,500` or, in Portuguese, `−R$ 22,75`. A currency
 * that is written without decimals gets them when the amount has any, so that no cent is hidden.
 * @param currency An ISO 4217 code, in either case.
 */
export function formatMoney(
  amount: string,
  currency: string,
  { signed = false }: FormatAmountOptions = {},
): string {
  const cents = toCents(amount);
  return formatNumber(fromCents(cents), {
    style: 'currency',
    currency,
    signDisplay: signed ? 'exceptZero' : 'auto',
    ...(cents % 100n !== 0n && { minimumFractionDigits: 2 }),
  });
}

/** `formatAmount` without the decimals of a whole amount, as for a limit: `1,000` or `0.01`. */
export function formatBound(amount: string): string {
  return toCents(amount) % 100n === 0n
    ? formatNumber(fromCents(toCents(amount)))
    : formatAmount(amount);
}
