import { formatAmount, fromCents } from '@app/tracker-kit';
import { t } from './messages.ts';

/** Such as `1,250.00 USD`. A receipt or the audit log needs the code: many currencies share a sign. */
export function priceWithCode(hundredths: number, currency: string): string {
  return t('priceWithCode', {
    amount: formatAmount(fromCents(BigInt(hundredths))),
    currency: currency.toUpperCase(),
  });
}
