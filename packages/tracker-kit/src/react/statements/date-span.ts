import { formatDate } from '../../dates.ts';
import { t } from './messages.ts';

/** `18 May 2026`, or `4 May to 18 May 2026`. */
export function dateSpan(from: string, to: string): string {
  if (from === to) return formatDate(to);
  const year = from.slice(0, 4) !== to.slice(0, 4);
  return t('dates', { from: formatDate(from, { year }), to: formatDate(to) });
}
