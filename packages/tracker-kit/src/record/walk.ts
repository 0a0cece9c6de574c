import type { AnyMark, Plans, SessionStatus, Warning } from '../day.ts';
import { percentOf, toCents } from '../money.ts';
import type { DaySettings } from '../settings.ts';
import { stakingOf } from '../staking/methods.ts';
import { afterTrade, NO_TRADES, type Progress, type Staking } from '../staking/staking.ts';

export type Outcome = 'won' | 'lost' | 'tie';

export interface Plan {
  settings: DaySettings;
  staking: Staking;
  stopLoss: bigint | null;
}

/** What one mark did. */
export interface Step {
  /** Null for an exit, a deposit or a withdrawal. */
  trade: { stake: bigint; payout: bigint; outcome: Outcome; breach: boolean } | null;
  result: bigint;
  /** Set when the mark ended a session. */
  ended: SessionStatus | null;
}

/** Milliseconds since 1970. A mark with no time comes before all that have one. */
export const instantOf = (at: string | undefined): number => (at ? Date.parse(at) : -Infinity);

function planOf(settings: DaySettings): Plan {
  const stopLoss = settings.stop_loss === '' ? null : toCents(settings.stop_loss);
  return { settings, staking: stakingOf(settings), stopLoss };
}

function settle(mark: AnyMark, stake: bigint, payout: bigint): [result: bigint, outcome: Outcome] {
  if (mark.marking_type === 'complete') return [percentOf(stake, payout), 'won'];
  if (mark.marking_type === 'loss') return [-stake, 'lost'];
  const result = mark.returned === undefined ? 0n : toCents(mark.returned) - stake;
  if (result === 0n) return [0n, 'tie'];
  return [result, result > 0n ? 'won' : 'lost'];
}

/** Goes through a day one mark at a time. Every figure of a day is read from one of these. */
export class Walk {
  profit = 0n;
  balance: bigint;
  /** How many sessions have ended. */
  ended = 0;
  /** The open session's trades so far. */
  progress: Progress = NO_TRADES;
  /** The plan in force. */
  plan: Plan;
  /** The plan that the open session began under, and will finish under. */
  private openedUnder: Plan | null = null;
  private readonly plans: Plans;
  private replaced = 0;

  constructor(plans: Plans) {
    this.plans = plans;
    this.balance = toCents(plans.init_balance);
    this.plan = planOf(plans.earlier_plans?.[0]?.settings ?? plans);
  }

  /** Walks these marks, and stands at `at`, or else after the last change of plan. */
  static through(plans: Plans, marks: readonly AnyMark[], at?: number): Walk {
    const walk = new Walk(plans);
    for (const mark of marks) walk.take(mark);
    walk.moveTo(at ?? Infinity);
    return walk;
  }

  get sessionPlan(): Plan {
    return this.openedUnder ?? this.plan;
  }

  /** Brings in the changes of plan that were made up to this instant. */
  moveTo(instant: number): void {
    const earlier = this.plans.earlier_plans ?? [];
    const next = earlier.findIndex(
      ({ until }, index) => index >= this.replaced && instantOf(until) > instant,
    );
    const replaced = next < 0 ? earlier.length : next;
    if (replaced === this.replaced) return;
    this.replaced = replaced;
    this.plan = planOf(earlier[replaced]?.settings ?? this.plans);
  }

  suggestion(payout: bigint = this.plan.staking.payout): bigint {
    return this.sessionPlan.staking.stake(this.progress, payout);
  }

  risksStopLoss(stake: bigint): boolean {
    return this.plan.stopLoss !== null && stake - this.profit > this.plan.stopLoss;
  }

  warningFor(stake: bigint): Warning | null {
    if (stake > this.balance) return 'balance';
    return this.risksStopLoss(stake) ? 'stop_loss' : null;
  }

  take(mark: AnyMark): Step {
    if (this.plan.settings !== this.plans) this.moveTo(instantOf(mark.at));
    if (mark.marking_type === 'exit') return { trade: null, result: 0n, ended: this.end('exited') };
    if (mark.marking_type === 'cash') {
      this.balance += toCents(mark.amount ?? '0');
      return { trade: null, result: 0n, ended: null };
    }

    const payout = mark.broker_percent ? toCents(mark.broker_percent) : this.plan.staking.payout;
    const stake = mark.stake ? toCents(mark.stake) : this.suggestion(payout);
    const [result, outcome] = settle(mark, stake, payout);
    const trade = { stake, payout, outcome, breach: this.risksStopLoss(stake) };
    if (outcome === 'tie') return { trade, result, ended: null };

    this.profit += result;
    this.balance += result;
    this.openedUnder ??= this.plan;
    this.progress = afterTrade(this.progress, stake, result, outcome === 'won');
    const ending = this.openedUnder.staking.ending(this.progress);
    return { trade, result, ended: ending && this.end(ending) };
  }

  private end(status: SessionStatus): SessionStatus {
    this.ended += 1;
    this.progress = NO_TRADES;
    this.openedUnder = null;
    return status;
  }
}
