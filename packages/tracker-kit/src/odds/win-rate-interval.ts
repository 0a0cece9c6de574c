import { fromCents } from '../money.ts';
import { t } from './messages.ts';

/** Standard deviations on either side of a normal mean that hold 95 % of it. */
export const Z_95 = 1.959964;

export interface WinRateInterval {
  low_percent: string;
  high_percent: string;
}

/** The 95 % Wilson interval of a win rate, or null without trades. */
export function winRateInterval(wins: number, trades: number): WinRateInterval | null {
  if (!Number.isInteger(wins) || !Number.isInteger(trades) || wins < 0 || wins > trades) {
    throw new RangeError(t('badRecord', { wins: String(wins), trades: String(trades) }));
  }
  if (trades === 0) return null;
  const middle = wins + Z_95 ** 2 / 2;
  const reach = Z_95 * Math.sqrt((wins * (trades - wins)) / trades + Z_95 ** 2 / 4);
  const percent = (count: number): string =>
    fromCents(BigInt(Math.round((10_000 * count) / (trades + Z_95 ** 2))));
  return { low_percent: percent(middle - reach), high_percent: percent(middle + reach) };
}
