import type { Money } from '@app/api/contract';
import { formatMoney, fromCents } from '@app/tracker-kit';
import { paths } from '../paths.ts';

export function formatPaid({ amount, currency }: Money): string {
  return formatMoney(fromCents(BigInt(amount)), currency);
}

export const claimPath = (id: string): string => `${paths.manualPayment}?claim=${id}`;

export const payPath = (plan: string): string =>
  `${paths.manualPayment}?${new URLSearchParams({ plan })}`;
