import { useMoney } from '../currency.tsx';

/** What is left of some written money without its number: `$`, `R$` or `CHF`. */
export const signIn = (money: string): string => money.replace(/\d[\d.,]*|\p{Cf}/gu, '').trim();

/** The sign of the account's currency. */
export function useCurrencySign(): string {
  return signIn(useMoney()('0')).replace(/\s/g, '') || '$';
}
