import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatAmount, signOf } from '../money.ts';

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

export function percent(value: string | null): string {
  return value === null ? NO_FIGURE : `${formatAmount(value)}%`;
}

/** A typed percent or multiplier without the zeros that nobody typed: `55`, `52.5`. */
export function trimmed(value: string): string {
  return value.replace(/\.00$|(?<=\.\d)0$/, '');
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

const TONES = { gain: 'tk:text-gain', loss: 'tk:text-loss', neutral: 'tk:text-muted' };

/** A gain or a loss, with its sign and its colour. */
export function Result({ amount }: { amount: string }): ReactElement {
  return (
    <span className={cx('tk:font-medium tk:tabular-nums', TONES[toneOf(amount)])}>
      {signed(amount)}
    </span>
  );
}
