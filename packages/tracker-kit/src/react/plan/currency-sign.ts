import { useMoney } from '../currency.tsx';

/** The account's currency as it stands before an amount: `$`, `R$` or `CHF`. */
export function useCurrencySign(): string {
  return useMoney()('0').replace(/[\d.\s]/g, '') || '$';
}
