import { formatNumber } from '@app/messages/formats';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatAmount, fromCents, signOf, toCents, type FormatAmountOptions } from '../money.ts';
import { useMoney } from './currency.tsx';

/** Stands where a figure is not known yet. */
export const NO_FIGURE = '—';

export function toneOf(amount: string): 'gain' | 'loss' | 'neutral' {
  const sign = signOf(amount);
  if (sign === 0) return 'neutral';
  return sign > 0 ? 'gain' : 'loss';
}

export function signed(amount: string): string {
  return formatAmount(amount, { signed: true });
}

/** The exponent divides by 100 exactly, for Intl to multiply again. */
const asPercent = (value: string | number, options: Intl.NumberFormatOptions): string =>
  formatNumber(`${value}e-2`, { style: 'percent', maximumFractionDigits: 2, ...options });

/** A measured percent, with both decimals: `55.56%`. */
export function percent(value: string | null, options?: FormatAmountOptions): string {
  if (value === null) return NO_FIGURE;
  const signDisplay = options?.signed ? 'exceptZero' : 'auto';
  return asPercent(fromCents(toCents(value)), { minimumFractionDigits: 2, signDisplay });
}

/** A typed or a rounded percent: `55%`, `52.5%`. */
export function briefPercent(value: string | number): string {
  return asPercent(value, {});
}

/** A typed percent or multiplier without the zeros that nobody typed: `55`, `52.5`. */
export function brief(value: string | number): string {
  return formatNumber(value, { useGrouping: false, maximumFractionDigits: 2 });
}

/** `brief` as a plain decimal, for a field to hold. */
export function trimmed(value: string): string {
  return value.replace(/\.00$|(?<=\.\d)0$/, '');
}

const TONES = { gain: 'tk:text-gain', loss: 'tk:text-loss', neutral: 'tk:text-muted' };

export interface AmountProps {
  /** A plain decimal, such as `-12.50`. */
  amount: string;
  /** Leaves the currency out, as in a column of many figures. */
  bare?: boolean;
  className?: string;
}

/** An amount in the account's currency. A page translator leaves it alone, so it stays true. */
export function Money({ amount, bare = false, className }: AmountProps): ReactElement {
  const money = useMoney();
  return (
    <span translate="no" className={cx('tk:tabular-nums', className)}>
      {bare ? formatAmount(amount) : money(amount)}
    </span>
  );
}

/** A gain or a loss, with its sign and its colour. */
export function Result({ amount, bare = false, className }: AmountProps): ReactElement {
  const money = useMoney();
  return (
    <span
      translate="no"
      className={cx('tk:font-medium tk:tabular-nums', TONES[toneOf(amount)], className)}
    >
      {bare ? signed(amount) : money(amount, { signed: true })}
    </span>
  );
}

/** Any other figure, already written: a percent, a count or a time. */
export function Figure({
  children,
  className,
}: {
  children: string | number;
  className?: string;
}): ReactElement {
  return (
    <span translate="no" className={cx('tk:tabular-nums', className)}>
      {children}
    </span>
  );
}
