import { formatNumber, hasDecimalComma } from '@app/messages/formats';
import { t } from './messages.ts';
import { formatAmount, fromCents, toCents } from './money.ts';
import { toAsciiDigits } from './typed-digits.ts';
import { inEnglishWriting } from './typed-writing.ts';

export type AmountFault =
  | 'empty'
  | 'too long'
  | 'no digits'
  | 'negative'
  | 'not a plain number'
  | 'three decimals or a thousand: ambiguous'
  | 'more than two decimals'
  | 'misplaced separators';

export type ParsedAmount = { ok: true; value: string } | { ok: false; reason: AmountFault };

const MAX_LENGTH = 64;
const UNIT = /^[\p{Sc}%％٪] ?| ?[\p{Sc}%％٪]$/gu;
const NEGATIVE = /^[\p{Sc} ]*[-−–—－]|[-−]$|^\(.*\)$/u;
/** Groups of three (1,234,567), or of two before the last three as in India (12,34,567). */
const GROUPED = /^[1-9]\d{0,2}([., ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?([, ])(?:\d{2}\2)+\d{3}$/;

const refuse = (reason: AmountFault): ParsedAmount => ({ ok: false, reason });

/** Splits at the decimal mark. A final separator that only groups thousands is left in `whole`. */
function splitDecimals(text: string): { whole: string; mark: string; fraction: string } {
  const match = /^(.*)([.,])(\d*)$/.exec(text);
  if (!match || GROUPED.test(text)) return { whole: text, mark: '', fraction: '' };
  const [, whole = '', mark = '', fraction = ''] = match;
  return { whole, mark, fraction };
}

/**
 * Reads an amount as people type or paste it: `1,234.56`, `1.234,56`, `1 234,56`, `$12`, `85%`.
 * Where two readings are possible it refuses rather than guess.
 * @param locale A BCP 47 tag. Where it writes a decimal comma, `2.000` is two thousand and `2,000`
 * is refused. It also lets a currency's letters through: `R$ 2.000,00`, `20 USD`.
 */
export function parseAmount(typed: string, locale?: string): ParsedAmount {
  // As a callback of `map`, it is handed an index.
  if (typeof locale === 'string') return parseAmount(inEnglishWriting(typed, locale));
  // Text copied from right-to-left pages carries invisible direction marks.
  const visible = typed.replace(/\p{Cf}/gu, '').trim();
  if (visible === '') return refuse('empty');
  if (visible.length > MAX_LENGTH) return refuse('too long');

  const spaced = toAsciiDigits(visible).replace(/\s+|(?<=\d)['’٬](?=\d)/g, ' ');
  if (!/\d/.test(spaced)) return refuse('no digits');
  if (NEGATIVE.test(spaced)) return refuse('negative');

  const text = spaced.replace(/^\+ ?/, '').replace(UNIT, '');
  if (/[^\d., ]/.test(text)) return refuse('not a plain number');
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(text)) return refuse('three decimals or a thousand: ambiguous');

  const { whole, mark, fraction } = splitDecimals(text);
  const wellGrouped = GROUPED.test(whole) && (mark === '' || !whole.includes(mark));
  if (/\D/.test(whole) && !wellGrouped) return refuse('misplaced separators');
  if (fraction.length > 2) return refuse('more than two decimals');
  return { ok: true, value: fromCents(toCents(`0${whole.replace(/\D/g, '')}.${fraction || '0'}`)) };
}

const ADVICE = {
  empty: 'required',
  'too long': 'typed.tooLong',
  'no digits': 'typed.noDigits',
  negative: 'typed.negative',
  'not a plain number': 'not_plain',
  'three decimals or a thousand: ambiguous': 'typed.ambiguous',
  'more than two decimals': 'too_many_decimals',
  'misplaced separators': 'typed.separators',
} as const satisfies Record<AmountFault, string>;

/** The sentence to show under the field called `label`. */
export function amountMessage(label: string, reason: AmountFault): string {
  const example =
    reason === 'misplaced separators'
      ? formatNumber('1234.56', { useGrouping: false })
      : formatAmount('12.50');
  return t(ADVICE[reason], { label, example, mark: hasDecimalComma() ? 'comma' : 'dot' });
}
