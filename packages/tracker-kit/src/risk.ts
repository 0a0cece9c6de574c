import { usesMultiplier } from './check-settings.ts';
import { divideRounded, divideUp, fromCents, toCents } from './money.ts';
import { t } from './odds/messages.ts';
import type { DaySettings } from './settings.ts';
import { payoutOf, sizeDay } from './sizing.ts';

export const DEFAULT_WIN_PERCENT = '50';

/** A plan that is allowed, but that the trader should look at again. */
export type RiskWarning =
  'ladder_exceeds_balance' | 'multiplier_below_recovery' | 'lot_below_minimum';

/** One stake of the ladder. */
export interface LadderStep {
  stake: string;
  /** This stake and all before it. */
  lost_so_far: string;
  /** Its payout less the stakes before it. */
  net_if_won: string;
}

/**
 * What a plan can cost. The chances assume independent trades, and every ladder played as far as
 * the opening balance allows.
 */
export interface Risk {
  steps: LadderStep[];
  ladder_cost: string;
  ladder_cost_percent: string;
  /** How many stakes in a row the opening balance can lose. */
  steps_covered: number;
  /**
   * What those stakes add up to: the most that one session can take from the opening balance. After a
   * win the balance may cover one more, so the loss that no session can pass is `ladder_cost`.
   */
  worst_case: string;
  worst_case_percent: string;
  break_even_percent: string;
  /** Below this multiplier a late win may not cover the stakes before it. */
  recovery_multiplier: string;
  lost_ladder_percent_day: string;
  lost_ladder_percent_6_days: string;
  expected_per_session: string;
  expected_per_day: string;
  warnings: RiskWarning[];
}

/** 100 %, in hundredths of a percent. */
const WHOLE = 10_000n;
/** A common broker minimum, in cents. */
const MINIMUM_LOT = 100n;

/** The win rate that breaks even over `trades` trades whose payouts add up to `payouts`. */
export function breakEven(payouts: bigint, trades: bigint): string {
  return fromCents(divideRounded(WHOLE * WHOLE * trades, WHOLE * trades + payouts));
}

/** The least multiplier at which a late win pays like the first, in hundredths. */
export const recoveryMultiplier = (payout: bigint): bigint => 100n + divideUp(100n * WHOLE, payout);

/** Whether a session is a run of losses that ends at the first win, as `assessRisk` needs. */
export const endsAtFirstWin = ({ method }: Pick<DaySettings, 'method'>): boolean =>
  method !== 'soros' && method !== 'masaniello';

/**
 * Assesses checked settings at a win rate from 0 to 100, given as a plain decimal.
 * @throws A `RangeError` for Soros and Masaniello, which have no ladder to lose. Use `dayOdds`.
 */
export function assessRisk(settings: DaySettings, winPercent: string = DEFAULT_WIN_PERCENT): Risk {
  if (!endsAtFirstWin(settings)) {
    throw new RangeError(t('notALadder', { method: String(settings.method) }));
  }
  const win = toCents(winPercent);
  if (win < 0n || win > WHOLE) throw new RangeError(t('winRateRange'));
  const lose = WHOLE - win;
  const { ladder, lot_size, total_sessions } = sizeDay(settings);
  const balance = toCents(settings.init_balance);
  const payout = toCents(settings.broker_percent);

  let cost = 0n;
  const steps = ladder.map(toCents).map((stake) => {
    const net = payoutOf(stake, settings.broker_percent) - cost;
    cost += stake;
    return { stake, lost: cost, net };
  });
  const covered = steps.filter((step) => step.lost <= balance);
  const worst = covered.at(-1)?.lost ?? 0n;

  // From the last stake backwards: win now, or lose and face the rest. Exact, over `scale`.
  const expected = covered.reduceRight(
    ({ sum, scale }, step) => ({ sum: win * step.net * scale + lose * sum, scale: scale * WHOLE }),
    { sum: -worst, scale: 1n },
  );
  // A chance is not money, and its exact fraction can run to 200,000 digits: floats serve here.
  const ladderLost = (Number(lose) / Number(WHOLE)) ** covered.length;
  const chanceIn = (sessions: number): string =>
    fromCents(BigInt(Math.round((1 - (1 - ladderLost) ** sessions) * Number(WHOLE))));
  const share = (amount: bigint): string => fromCents(divideRounded(amount * WHOLE, balance));

  const recovery = recoveryMultiplier(payout);
  const warnings: RiskWarning[] = [];
  if (cost > balance) warnings.push('ladder_exceeds_balance');
  if (usesMultiplier(settings) && toCents(settings.m_multiplier) < recovery) {
    warnings.push('multiplier_below_recovery');
  }
  if (toCents(lot_size) < MINIMUM_LOT) warnings.push('lot_below_minimum');

  return {
    steps: steps.map((step) => ({
      stake: fromCents(step.stake),
      lost_so_far: fromCents(step.lost),
      net_if_won: fromCents(step.net),
    })),
    ladder_cost: fromCents(cost),
    ladder_cost_percent: share(cost),
    steps_covered: covered.length,
    worst_case: fromCents(worst),
    worst_case_percent: share(worst),
    break_even_percent: breakEven(payout, 1n),
    recovery_multiplier: fromCents(recovery),
    lost_ladder_percent_day: chanceIn(total_sessions),
    lost_ladder_percent_6_days: chanceIn(6 * total_sessions),
    expected_per_session: fromCents(divideRounded(expected.sum, expected.scale)),
    expected_per_day: fromCents(
      divideRounded(expected.sum * BigInt(total_sessions), expected.scale),
    ),
    warnings,
  };
}
