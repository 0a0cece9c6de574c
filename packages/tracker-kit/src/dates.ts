import { formatInstant, writesEnglish } from '@app/messages/formats';

/**
 * A date is a calendar day written `Y-m-d`, with no time and no zone. The arithmetic below borrows
 * UTC only as a calendar without daylight saving; no instant is ever converted through it.
 */

/** Weekday names from Sunday, the day a week starts on. */
export const WEEKDAYS = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const;

export type Weekday = (typeof WEEKDAYS)[number];

export const PERIODS = ['Week', 'Month', 'Year'] as const;

export type Period = (typeof PERIODS)[number];

/** The first and last day of a span, both included. */
export interface DateRange {
  from: string;
  to: string;
}

export const FIRST_DATE = '1970-01-01';
export const LAST_DATE = '2999-12-31';

const read = (date: string): Date => new Date(`${date}T00:00:00Z`);
const write = (day: Date): string => day.toISOString().slice(0, 10);

/** Whether the text is a real calendar day from 1970 to 2999, written `Y-m-d`. */
export function isDate(text: string): boolean {
  if (!/^(19[7-9]\d|2\d{3})-\d{2}-\d{2}$/.test(text)) return false;
  const day = read(text);
  return !Number.isNaN(day.getTime()) && write(day) === text;
}

/** The calendar day on this device's own clock. */
export function localDate(now: Date = new Date()): string {
  return write(new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())));
}

export function weekdayOf(date: string): Weekday {
  const weekday = WEEKDAYS[read(date).getUTCDay()];
  if (!weekday) throw new RangeError(`"${date}" is not a date written Y-m-d.`);
  return weekday;
}

export function addDays(date: string, days: number): string {
  const day = read(date);
  day.setUTCDate(day.getUTCDate() + days);
  return write(day);
}

/** The date of `weekday` in the Sunday-to-Saturday week that holds `date`. */
export function dateInWeek(date: string, weekday: Weekday): string {
  return addDays(date, WEEKDAYS.indexOf(weekday) - read(date).getUTCDay());
}

/** The calendar week, month or year that holds `date`, as far as dates go. */
export function periodRange(period: Period, date: string): DateRange {
  if (period === 'Week') {
    const [from, to] = [dateInWeek(date, 'Sunday'), dateInWeek(date, 'Saturday')];
    return { from: from < FIRST_DATE ? FIRST_DATE : from, to: to > LAST_DATE ? LAST_DATE : to };
  }
  if (period === 'Year')
    return { from: `${date.slice(0, 4)}-01-01`, to: `${date.slice(0, 4)}-12-31` };
  const last = read(date);
  last.setUTCMonth(last.getUTCMonth() + 1, 0);
  return { from: `${date.slice(0, 7)}-01`, to: write(last) };
}

/** A date in the period just before (`-1`) or just after (`1`) the one that holds `date`. */
export function stepPeriod(period: Period, date: string, direction: -1 | 1): string {
  const { from, to } = periodRange(period, date);
  return addDays(direction < 0 ? from : to, direction);
}

/** Every date of a range, in order. */
export function datesIn({ from, to }: DateRange): string[] {
  const dates: string[] = [];
  for (let date = from; date <= to; date = addDays(date, 1)) dates.push(date);
  return dates;
}

const monthOf = (date: string): string => formatInstant(read(date).getTime(), 'month', 'UTC');

/** `18 May 2026`, or `18 May` without the year. Other languages have their own order and words. */
export function formatDate(date: string, { year = true }: { year?: boolean } = {}): string {
  if (!writesEnglish()) return formatInstant(date, year ? 'day' : 'dayOfMonth', 'UTC');
  const text = `${Number(date.slice(8))} ${monthOf(date).slice(0, 3)}`;
  return year ? `${text} ${date.slice(0, 4)}` : text;
}

/** Names the period that holds `date`: `17 May – 23 May 2026`, `May 2026` or `2026`. */
export function formatPeriod(period: Period, date: string): string {
  if (period === 'Year') return date.slice(0, 4);
  if (period === 'Month') return formatInstant(date, 'longMonthOfYear', 'UTC');
  const { from, to } = periodRange(period, date);
  return `${formatDate(from, { year: from.slice(0, 4) !== to.slice(0, 4) })} – ${formatDate(to)}`;
}
