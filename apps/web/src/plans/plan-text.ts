import type { Plan, User } from '@app/api/contract';

/** A price in minor units as people read it, or "N/A" when there is none. */
export function formatPrice({ price, currency }: Pick<Plan, 'price' | 'currency'>): string {
  if (!Number.isFinite(price)) return 'N/A';
  return (price / 100).toLocaleString('en-US', {
    style: 'currency',
    currency,
    minimumFractionDigits: 2,
  });
}

/** The day on which a plan ends, on this device's calendar. */
export function formatEndDate(instant: string | number): string {
  return new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'long' });
}

export function formatValidity({ validity }: Pick<User, 'validity'>): string {
  return `${validity} Days`;
}
