import { leftToRight } from '@app/messages/formats';
import { divideRounded, fromCents, toCents } from '../../money.ts';
import { amountMessage, parseAmount } from '../../parse-amount.ts';
import { DEFAULT_WIN_PERCENT } from '../../risk.ts';
import { briefPercent, percent } from '../figures.tsx';
import { t } from './messages.ts';

const isCertain = (winPercent: string): boolean => Number(winPercent) % 100 === 0;

/** Rounding must not turn an unlikely loss into an impossible one, or a likely one into a certain one. */
export function chance(value: string, winPercent: string): string {
  if (!isCertain(winPercent) && value === '0.00')
    return t('chance.under', { percent: percent('0.01') });
  if (!isCertain(winPercent) && value === '100.00')
    return t('chance.over', { percent: percent('99.99') });
  return percent(value);
}

/** The same for a chance in whole percents, which is all that a glance takes in. */
export function roughChance(whole: number, winPercent: string): string {
  if (!isCertain(winPercent) && whole === 0) return leftToRight(`<${briefPercent(1)}`);
  if (!isCertain(winPercent) && whole === 100) return leftToRight(`>${briefPercent(99)}`);
  return briefPercent(whole);
}

export function shareOf(amount: string, balance: string): string {
  return percent(fromCents(divideRounded(toCents(amount) * 10_000n, toCents(balance))));
}

export const asLoss = (amount: string): string => fromCents(-toCents(amount));

/** Reads a typed win rate. While it is empty or unreadable the value is 50. */
export function readWinRate(typed: string): { value: string; error?: string } {
  const read = parseAmount(typed);
  if (read.ok && Number(read.value) <= 100) return { value: read.value };
  if (read.ok) return { value: DEFAULT_WIN_PERCENT, error: t('win.range') };
  const error = read.reason === 'empty' ? undefined : amountMessage(t('win.label'), read.reason);
  return { value: DEFAULT_WIN_PERCENT, error };
}
