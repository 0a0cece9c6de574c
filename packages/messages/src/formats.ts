import { cached } from './cached.ts';
import { formatsTag } from './locale.ts';

export { formatsTag };

/** English dates put the day first and use a 24-hour clock, and lists have no comma before "and". */
const writing = (): string => (formatsTag() === 'en' ? 'en-GB' : formatsTag());

const DAY = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME = { hour: '2-digit', minute: '2-digit' } as const;

const STYLES = {
  /** 18 May 2026, with the month cut short. */
  day: DAY,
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
  /** May. */
  month: { month: 'long' },
  /** Sep. */
  shortMonth: { month: 'short' },
  /** Sep 26. */
  shortMonthOfYear: { month: 'short', year: '2-digit' },
  /** May 2026, with the month cut short. */
  monthOfYear: { month: 'short', year: 'numeric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

const dateFormat = /* @__PURE__ */ cached(Intl.DateTimeFormat);
const listFormat = /* @__PURE__ */ cached(Intl.ListFormat);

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

/** "A, B and C". */
export function formatList(items: readonly string[]): string {
  return listFormat(writing()).format(items);
}
