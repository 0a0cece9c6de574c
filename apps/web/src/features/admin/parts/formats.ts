import type { Money } from '@app/api/contract';
import { formatPrice } from '../../../plans/plan-text.ts';

export function formatSum({ amount, currency }: Money): string {
  return formatPrice({ price: amount, currency });
}

export function formatDay(instant: string): string {
  return new Date(instant).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** A date and a time, on this device's clock. */
export function formatMoment(instant: string): string {
  return new Date(instant).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
}

/** The name of a month such as 2026-05. */
export function formatMonth(month: string): string {
  return new Date(month).toLocaleDateString('en-GB', { month: 'long', timeZone: 'UTC' });
}
