import { createContext, useContext, useMemo, type ReactElement, type ReactNode } from 'react';
import { formatAmount, formatMoney, type FormatAmountOptions } from '../money.ts';

/** Writes an amount, given as a plain decimal. */
export type MoneyWriter = (amount: string, options?: FormatAmountOptions) => string;

const WriterContext = createContext<MoneyWriter>(formatAmount);

export interface CurrencyProviderProps {
  /** An ISO 4217 code. While it is not known, amounts show as bare figures. */
  currency: string | undefined;
  children: ReactNode;
}

/** Has the tracker's views inside it write amounts in a trading account's currency. */
export function CurrencyProvider({ currency, children }: CurrencyProviderProps): ReactElement {
  const write = useMemo<MoneyWriter>(
    () =>
      currency === undefined
        ? formatAmount
        : (amount, options) => formatMoney(amount, currency, options),
    [currency],
  );
  return <WriterContext.Provider value={write}>{children}</WriterContext.Provider>;
}

/** For an amount inside a sentence or a label: `R$1,005.60`, or `1,005.60` without a provider. */
export function useMoney(): MoneyWriter {
  return useContext(WriterContext);
}
