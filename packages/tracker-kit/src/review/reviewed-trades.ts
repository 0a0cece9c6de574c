import type { AnyMark, Direction, Plans } from '../day.ts';
import { toCents } from '../money.ts';
import { instantOf, Walk, type Outcome } from '../record/walk.ts';
import type { DaySettings } from '../settings.ts';
import { targetAmount } from '../sizing.ts';
import { choiceOf, type MethodChoice } from '../staking/method-choice.ts';

/** The ways in which a trade can leave its plan. */
export const LAPSES = ['above_suggestion', 'past_stop_loss', 'past_target'] as const;

export type Lapse = (typeof LAPSES)[number];

/** A day as it is stored. */
export interface ReviewedDay extends Plans {
  marks: readonly AnyMark[];
  /** Its plan came with a broker's statement, so only what the trader marked since had it to follow. */
  imported?: boolean | undefined;
}

/** A trade, with all that a review sorts it by. Money and the payout are in hundredths. */
export interface ReviewedTrade {
  mark: AnyMark;
  outcome: Outcome;
  stake: bigint;
  payout: bigint;
  result: bigint;
  direction: Direction | null;
  /** Null for an imported trade on an imported day. */
  plan: { step: number; method: MethodChoice; lapses: Lapse[] } | null;
}

/**
 * A day's trades, oldest first. Once the target has been reached every later trade is past it, also
 * after a loss: else the loss would count, and the win that made it good would not.
 */
export function reviewedTrades(day: ReviewedDay): ReviewedTrade[] {
  const walk = new Walk(day);
  const trades: ReviewedTrade[] = [];
  const targets = new Map<DaySettings, bigint>();
  let highest = 0n;

  for (const mark of day.marks) {
    if (day.earlier_plans?.length) walk.moveTo(instantOf(mark.at));
    const { settings } = walk.plan;
    const target = targets.get(settings) ?? targetAmount(settings);
    targets.set(settings, target);
    const suggested = walk.suggestion(
      mark.broker_percent ? toCents(mark.broker_percent) : undefined,
    );
    const [step, method] = [walk.progress.trades + 1, choiceOf(walk.sessionPlan.settings)];

    const { trade, result } = walk.take(mark);
    if (!trade) continue;
    const { outcome, stake, payout } = trade;
    const lapses: Lapse[] = [];
    if (stake > suggested) lapses.push('above_suggestion');
    if (trade.breach) lapses.push('past_stop_loss');
    if (highest >= target) lapses.push('past_target');
    if (walk.profit > highest) highest = walk.profit;
    const plan = day.imported && mark.imported ? null : { step, method, lapses };
    trades.push({ mark, outcome, stake, payout, result, direction: mark.direction ?? null, plan });
  }
  return trades;
}
