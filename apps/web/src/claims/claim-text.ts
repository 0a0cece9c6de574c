import type { Money } from '@app/api/contract';
import { formatAmount, formatMoney, fromCents } from '@app/tracker-kit';
import { paths } from '../paths.ts';
import { t } from './messages.ts';

export function formatPaid({ amount, currency }: Money): string {
  return formatMoney(fromCents(BigInt(amount)), currency);
}

/** Such as `49.00 USD`, for a sum to send or a receipt: many currencies share a sign. */
export function formatWithCode({ amount, currency }: Money): string {
  return t('withCode', {
    amount: formatAmount(fromCents(BigInt(amount))),
    currency: currency.toUpperCase(),
  });
}

export const claimPath = (id: string): string => `${paths.manualPayment}?claim=${id}`;

export const payPath = (plan: string): string =>
  `${paths.manualPayment}?${new URLSearchParams({ plan })}`;
