import { isDate } from '@app/tracker-kit';

/** The date in a page's address, if it is a real one. */
export function dateAsked(params: URLSearchParams): string | null {
  const asked = params.get('date') ?? '';
  return isDate(asked) ? asked : null;
}
