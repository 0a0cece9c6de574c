import type { SettingsInput } from '../check-settings.ts';
import { toCents } from '../money.ts';
import { DEFAULT_WIN_PERCENT } from '../risk.ts';
import type { DaySettings } from '../settings.ts';
import {
  checkedGame,
  checkedPlan,
  endingsOf,
  oddsOf,
  percentFrom,
  roundedCents,
} from './day-odds.ts';
import type { DayOdds } from './day-odds.ts';
import { laterDays } from './later-days.ts';

const DAYS = 30;
const MONTHS = 10_000;

/** The balances that 5, 25, 50, 75 and 95 % of the simulated months are at or under. */
export interface BalanceSpread {
  p5: string;
  p25: string;
  p50: string;
  p75: string;
  p95: string;
}

export interface MonthAhead {
  /** The odds of the first day, as `dayOdds` gives them. */
  day: DayOdds;
  /** The opening balance, then the close of each of the thirty days. */
  fan: BalanceSpread[];
  /** The chance that some day closes at half the opening balance or less. */
  lose_half_percent: string;
}

function spreadOf(balances: Float64Array): BalanceSpread {
  const sorted = balances.toSorted();
  const at = (share: number): string => roundedCents(sorted[Math.floor(share * MONTHS)]!);
  return { p5: at(0.05), p25: at(0.25), p50: at(0.5), p75: at(0.75), p95: at(0.95) };
}

/**
 * Thirty trading days of one plan, from 10,000 seeded months. Each day opens on the last one's close,
 * and its lot and target keep their share of the balance, but for the lot's rounding to the stake step.
 * The stop loss stays the same number of lots. Takes what `dayOdds` takes.
 */
export function monthAhead(
  settings: SettingsInput | DaySettings,
  winPercent: string | number = DEFAULT_WIN_PERCENT,
): MonthAhead {
  const plan = checkedPlan(settings);
  const game = checkedGame(plan, winPercent);
  const endings = endingsOf(game);
  const closeOf = laterDays(plan, game, endings);
  const opening = Number(toCents(plan.init_balance));
  const balances = new Float64Array(MONTHS).fill(opening);
  const halved = new Set<number>();
  const fan = [spreadOf(balances)];

  for (let day = 1; day <= DAYS; day++) {
    balances.forEach((balance, month) => {
      const close = closeOf(balance);
      if (2 * close <= opening) halved.add(month);
      balances[month] = close;
    });
    fan.push(spreadOf(balances));
  }
  return { day: oddsOf(endings), fan, lose_half_percent: percentFrom(halved.size / MONTHS) };
}
