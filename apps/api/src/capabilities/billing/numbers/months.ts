import { utcDate } from '../../../platform/runtime/time.ts';

/** From its first moment up to, but not including, `to`. */
export interface Span {
  from: number;
  to: number;
}

/** When the UTC month of `time` began, or the one so many months after it. */
export function monthStart(time: number, ahead = 0): number {
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + ahead);
}

/** The last `count` months, oldest first, ending with that of `now`. */
export function lastMonths(now: number, count: number): (Span & { month: string })[] {
  return Array.from({ length: count }, (_, index) => {
    const from = monthStart(now, index + 1 - count);
    return { month: utcDate(from).slice(0, 7), from, to: monthStart(from, 1) };
  });
}
