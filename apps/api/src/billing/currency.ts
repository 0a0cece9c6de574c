import { formatAmount, fromCents } from '@app/tracker-kit';

export function hasTwoDecimals(currency: string): boolean {
  if (!Intl.supportedValuesOf('currency').includes(currency.toUpperCase())) return false;
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits === 2;
}

/** Such as `1,250.00 USD`. */
export function formatMoney(hundredths: number, currency: string): string {
  return `${formatAmount(fromCents(BigInt(hundredths)))} ${currency.toUpperCase()}`;
}
