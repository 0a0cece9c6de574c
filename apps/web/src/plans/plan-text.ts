import type { Plan, User } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { formatMoney, fromCents } from '@app/tracker-kit';
import { t } from './messages.ts';

/** A price in minor units as people read it, or "N/A" when there is none. */
export function formatPrice({ price, currency }: Pick<Plan, 'price' | 'currency'>): string {
  return Number.isInteger(price) ? formatMoney(fromCents(BigInt(price)), currency) : t('noPrice');
}

/** With its hour and zone, since a receipt gives the same moment in UTC, perhaps on another date. */
export function formatEndDate(instant: string | number): string {
  return formatInstant(instant, 'zonedMoment');
}

type DaysLeft = Pick<User, 'validity'> & Partial<Pick<User, 'days_held'>>;

/** The days that were bought, without a renewal's grace. A profile stored long ago has only `validity`. */
export function formatValidity({ validity, days_held: days = validity }: DaysLeft): string {
  return days === 0 && validity > 0 ? t('renewalDue') : t('validity', { days });
}
