import { isDate, weekdayOf } from '@app/tracker-kit';
import { withQuery } from '../api/client.ts';

/** The date in a page's address, if it is a real one. */
export function dateAsked(params: URLSearchParams): string | null {
  const asked = params.get('date') ?? '';
  return isDate(asked) ? asked : null;
}

export function dayPath(date: string): string {
  return withQuery('/tracker/get/day/session', { date, day: weekdayOf(date) });
}
