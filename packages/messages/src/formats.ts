import { cached } from './cached.ts';
import { currentLocale, formatsTag } from './locale.ts';

export { formatsTag };

/** English keeps some ways of its own, such as 2026-05-18, where every other language follows Intl. */
export const writesEnglish = (): boolean => formatsTag() === 'en';

/** English dates put the day first and use a 24-hour clock, and lists have no comma before "and". */
const writing = (): string => (writesEnglish() ? 'en-GB' : formatsTag());

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit' } as const;

const STYLES = {
  /** 18 May 2026, with the month cut short. */
  day: DAY,
  /** 18 May. */
  dayOfMonth: { day: 'numeric', month: 'short' },
  /** 18/05/2026. */
  numericDay: { day: '2-digit', month: '2-digit', year: 'numeric' },
  /** Monday, 18 May 2026. */
  fullDay: { dateStyle: 'full' },
  /** 18 September 2026. */
  longDay: { ...DAY, month: 'long' },
  /** 18 May 2026, 20:14. */
  moment: { ...DAY, ...TIME },
  /** 18 May 2026 at 20:14 GMT-3, for a moment that must be read the same anywhere. */
  zonedMoment: { ...DAY, ...TIME, month: 'long', timeZoneName: 'short' },
  /** 20:14. */
  time: TIME,
  /** 20:14 GMT-3. */
  zonedTime: { ...TIME, timeZoneName: 'short' },
  /** 20:14:05. */
  exactTime: { ...TIME, second: '2-digit' },
  /** Monday. */
  weekday: { weekday: 'long' },
  /** Mon. */
  shortWeekday: { weekday: 'short' },
  /** May. */
  month: { month: 'long' },
  /** Sep. */
  shortMonth: { month: 'short' },
  /** Sep 26. */
  shortMonthOfYear: { month: 'short', year: '2-digit' },
  /** May 2026, with the month cut short. */
  monthOfYear: { month: 'short', year: 'numeric' },
  /** September 2026. */
  longMonthOfYear: { month: 'long', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const dateFormat = /* @__PURE__ */ cached(Intl.DateTimeFormat);
const listFormat = /* @__PURE__ */ cached(Intl.ListFormat);
const numberFormat = /* @__PURE__ */ cached(Intl.NumberFormat);

/**
 * An instant as people read it.
 * @param timeZone This device's by default. A plain date such as 2026-05-18 is read as UTC, so give `UTC`.
 */
export function formatInstant(
  instant: string | number,
  style: keyof typeof STYLES,
  timeZone?: string,
): string {
  return dateFormat(writing(), { ...STYLES[style], timeZone }).format(new Date(instant));
}

/** A calendar day written `Y-m-d`, in digits: 18/05/2026. English leaves it as it is. */
export function formatPlainDate(date: string): string {
  const isDay = /^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date));
  return isDay && !writesEnglish() ? formatInstant(date, 'numericDay', 'UTC') : date;
}

/** Isolates a figure or a code on a right-to-left page, where −5 would otherwise be drawn as 5−. */
export function leftToRight(text: string): string {
  if (currentLocale().direction !== 'rtl') return text;
  return `\u2066${text.replace(/\p{Cf}/gu, '')}\u2069`;
}

/**
 * A number as the reader writes it, with a true minus sign. The digits are 0 to 9 in every
 * language, as they are at a broker.
 * @param value Intl reads a decimal string exactly, where a number would be rounded past 2^53.
 */
export function formatNumber(value: number | string, options?: Intl.NumberFormatOptions): string {
  const format = numberFormat(formatsTag(), { numberingSystem: 'latn', ...options });
  return leftToRight(format.format(value as number).replace('-', '−'));
}

/** Whether a locale, the reader's by default, writes a half as 0,5. */
export function hasDecimalComma(locale: string = formatsTag()): boolean {
  return numberFormat(locale, { numberingSystem: 'latn' }).format(0.5).includes(',');
}

/** "A, B and C". */
export function formatList(items: readonly string[]): string {
  return listFormat(writing()).format(items);
}
