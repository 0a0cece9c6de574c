import type { Money } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { formatPrice } from '../../../plans/plan-text.ts';

export function formatSum({ amount, currency }: Money): string {
  return formatPrice({ price: amount, currency });
}

export const formatDay = (instant: string): string => formatInstant(instant, 'day');

/** A date and a time, on this device's clock. */
export const formatMoment = (instant: string): string => formatInstant(instant, 'moment');

/** The name of a month such as 2026-05. */
export const formatMonth = (month: string): string => formatInstant(month, 'month', 'UTC');
