import { readSettings, type SettingsInput } from '../check-settings.ts';
import { wordFault } from '../fault.ts';
import { fromCents, toCents } from '../money.ts';
import { readDecimal } from '../read-decimal.ts';
import { DEFAULT_WIN_PERCENT } from '../risk.ts';
import type { DaySettings } from '../settings.ts';
import { countDays } from './count-days.ts';
import { ENDS, type Endings, type EndTotal } from './ends.ts';
import { gameOf, type Game } from './game.ts';
import { t } from './messages.ts';
import { simulateDays } from './simulate-days.ts';
import { Z_95 } from './win-rate-interval.ts';

/** How a day ends for a trader who places every suggestion. All figures are plain decimals. */
export interface DayOdds {
  /** The chance that profit reaches the target. */
  target_percent: string;
  /** The chance that the planned sessions are filled first. */
  short_percent: string;
  /** The chance that a warning comes first: the stop loss, or a stake above the balance. */
  stopped_percent: string;
  /** The mean result. */
  expected: string;
  /** The mean result of the days that come to each end, or null where none did. */
  expected_if_target: string | null;
  expected_if_short: string | null;
  expected_if_stopped: string | null;
  /** A loss that no such day can pass, at any win rate. */
  worst_day: string;
  /** Whether every possible day was counted, or seeded ones were played. */
  basis: 'exact' | 'simulated';
  /** How many points a chance may be off, at 95 % confidence or better. Zero when exact. */
  margin_percent: string;
  /** The same for `expected`, in money. */
  expected_margin: string;
}

/** An end that no simulated day came to may still have a small chance. */
const LEAST_VARIANCE = 0.01;

/** Of the mean, as a part of the worst day. */
const TOLERATED_NOISE = 0.01;

export const roundedCents = (cents: number): string => fromCents(BigInt(Math.round(cents)));

export const percentFrom = (chance: number): string => roundedCents(chance * 10_000);

/** A recorded day keeps its own session length, whatever the mode table says by now. */
export function checkedPlan(input: SettingsInput | DaySettings): DaySettings {
  const kept = 'martingale_pattern' in input ? input.martingale_pattern : undefined;
  const read = readSettings({ ...input, max_steps: input.max_steps ?? kept });
  if (!read.ok) throw new RangeError(read.faults.map(wordFault).join(' '));
  return read.settings;
}

export function checkedGame(settings: DaySettings, winPercent: string | number): Game {
  const win = readDecimal('amount', winPercent, [0n, 10_000n]);
  if (typeof win !== 'string') throw new RangeError(t('badWinRate', { given: String(winPercent) }));
  return gameOf(settings, Number(toCents(win)) / 10_000);
}

export const endingsOf = (game: Game): Endings => countDays(game) ?? simulateDays(game);

const meanOf = ({ weight, profit }: EndTotal): string | null =>
  weight > 0 ? roundedCents(profit / weight) : null;

export function oddsOf({ profits, chances, days, ends, worst, luck = 0 }: Endings): DayOdds {
  let [mean, squares] = [0, 0];
  for (let index = 0; index < profits.length; index++) {
    mean += chances[index]! * profits[index]!;
    squares += chances[index]! * profits[index]! ** 2;
  }
  const variances = ENDS.map((end) => ends[end].weight * (1 - ends[end].weight));
  // The margins of independent days. The simulation's own are narrower, but not known.
  const margin = (deviation: number): string =>
    roundedCents(days === null ? 0 : Math.ceil((Z_95 * deviation) / Math.sqrt(days)));
  const spread = Math.sqrt(Math.max(0, squares - mean ** 2));
  // Where rare, huge wins make the plain mean noisy, taking the draws' luck out leaves far less noise.
  const isNoisy = days !== null && spread / Math.sqrt(days) > worst * TOLERATED_NOISE;
  return {
    target_percent: percentFrom(ends.target.weight),
    short_percent: percentFrom(ends.short.weight),
    stopped_percent: percentFrom(ends.stopped.weight),
    expected: roundedCents(isNoisy ? mean - luck : mean),
    expected_if_target: meanOf(ends.target),
    expected_if_short: meanOf(ends.short),
    expected_if_stopped: meanOf(ends.stopped),
    worst_day: roundedCents(worst),
    basis: days === null ? 'exact' : 'simulated',
    margin_percent: margin(10_000 * Math.sqrt(Math.max(...variances, LEAST_VARIANCE))),
    expected_margin: margin(spread),
  };
}

/**
 * The odds of a day on which every suggestion is placed, each trade is won independently at the day's
 * payout, and trading stops at the target, at the last planned session or at a warning. The same
 * arguments always give the same answer. It can take 200 ms, so call it off the main thread.
 * @param settings Checked settings, or input as `checkSettings` takes it.
 * @param winPercent From 0 to 100, with at most two decimals.
 * @throws A `RangeError` that names what is wrong with either.
 */
export function dayOdds(
  settings: SettingsInput | DaySettings,
  winPercent: string | number = DEFAULT_WIN_PERCENT,
): DayOdds {
  return oddsOf(endingsOf(checkedGame(checkedPlan(settings), winPercent)));
}
