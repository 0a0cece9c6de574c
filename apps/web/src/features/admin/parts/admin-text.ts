import type { Money } from '@app/api/contract';
import { formatPrice } from '../../../plans/plan-text.ts';

export function formatMoney({ amount, currency }: Money): string {
  return formatPrice({ price: amount, currency });
}

export function formatDay(instant: string): string {
  return new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** A date and a time, on this device's clock. */
export function formatMoment(instant: string): string {
  return new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}
