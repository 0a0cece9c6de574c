import type { AnyDay, Day, Trade } from '../day.ts';
import { fromCents, percentOf, sumAmounts, toCents } from '../money.ts';
import { Walk } from '../record/walk.ts';
import type { LadderStep } from '../risk.ts';
import type { DaySettings } from '../settings.ts';
import { stakingOf } from '../staking/methods.ts';
import { afterTrade, NO_TRADES, type Progress } from '../staking/staking.ts';

/** A whole day, or just its sessions. */
export type DaySoFar = AnyDay | Pick<Day, 'sessions' | 'next_step'>;

/** The session now due: its real trades, then the stakes that its method would go on to suggest. */
export interface SessionOutlook {
  /** Those that it runs under, which a later change of plan does not alter. */
  settings: DaySettings;
  /** Up to the session's end, if every trade to come is lost. For Soros, if every one is won. */
  steps: LadderStep[];
  /** What its real trades have made or lost. */
  result: string;
  /** The most that the session can lose from its start, whatever the balance covers. */
  worst_case: string;
  /** The balance less that result: what the session began with, and any cash moved since. */
  balance: string;
  /** How much it may lose from its start before the stop loss, or `''` without one. */
  stop_loss_room: string;
}

const largest = (amounts: bigint[]): bigint => amounts.reduce((a, b) => (a > b ? a : b));

export function sessionOutlook(plan: DaySettings, day?: DaySoFar | null): SessionOutlook {
  const whole = day && 'marks' in day ? day : null;
  const settings = whole?.earlier_plans
    ? Walk.through(whole, whole.marks).sessionPlan.settings
    : plan;
  const staking = stakingOf(settings);
  const sessions = day?.sessions ?? [];
  const open = sessions.at(-1);
  const trades: Trade[] = open?.status === 'open' ? open.trades : [];
  const payout = toCents(plan.broker_percent);

  const steps: { stake: bigint; lost: bigint; net: bigint }[] = [];
  let progress: Progress = NO_TRADES;
  do {
    const real = trades[steps.length];
    const stake = real ? toCents(real.stake) : staking.stake(progress, payout);
    const gain = percentOf(stake, real ? toCents(real.broker_percent) : payout);
    const won = real ? real.won : settings.method === 'soros';
    const result = real ? toCents(real.result) : won ? gain : -stake;
    const { result: before } = progress;
    steps.push({
      stake,
      lost: (won ? stake : -result) - before,
      net: before + (won ? result : gain),
    });
    progress = afterTrade(progress, stake, result, won);
  } while (steps.length < trades.length || !staking.ending(progress));

  const profit = toCents(sumAmounts(sessions.map((session) => session.result)));
  const soFar = toCents(sumAmounts(trades.map((trade) => trade.result)));
  const balance = whole?.current_balance ?? open?.balance_after ?? plan.init_balance;
  const capital = settings.method === 'masaniello' ? staking.lot : 0n;
  return {
    settings,
    steps: steps.map(({ stake, lost, net }) => ({
      stake: fromCents(stake),
      lost_so_far: fromCents(lost),
      net_if_won: fromCents(net),
    })),
    result: fromCents(soFar),
    worst_case: fromCents(
      largest([capital, ...steps.slice(trades.length).map(({ lost }) => lost)]),
    ),
    balance: fromCents(toCents(balance) - soFar),
    stop_loss_room: plan.stop_loss && fromCents(toCents(plan.stop_loss) + profit - soFar),
  };
}
