import type { Plan, User } from '@app/api/contract';
import { formatMoney, fromCents } from '@app/tracker-kit';
import { t } from './messages.ts';

/** A price in minor units as people read it, or "N/A" when there is none. */
export function formatPrice({ price, currency }: Pick<Plan, 'price' | 'currency'>): string {
  return Number.isInteger(price) ? formatMoney(fromCents(BigInt(price)), currency) : t('noPrice');
}

/** The day on which a plan ends, on this device's calendar. */
export function formatEndDate(instant: string | number): string {
  return new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

export function formatValidity({ validity }: Pick<User, 'validity'>): string {
  return t('validity', { days: validity });
}
