import { formatAmount, fromCents } from '@app/tracker-kit';

/** Such as `1,250.00 USD`. */
export function formatMoney(hundredths: number, currency: string): string {
  return `${formatAmount(fromCents(BigInt(hundredths)))} ${currency.toUpperCase()}`;
}
