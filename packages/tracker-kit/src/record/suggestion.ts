import type { AnyDay, Warning } from '../day.ts';
import { fromCents, percentOf, toCents } from '../money.ts';
import type { Method } from '../settings.ts';
import { NO_TRADES } from '../staking/staking.ts';
import { instantOf, Walk } from './walk.ts';

/** The trade that the plan suggests next. There is always one, also past the planned sessions. */
export interface Suggestion {
  stake: string;
  broker_percent: string;
  /** The method that the session runs under, which a change of plan does not alter. */
  method: Method;
  /** The session's number and the trade's place in it, both counted from 1. */
  session: number;
  step: number;
  /** The most trades that this session can have. */
  steps: number;
  /** The wins that would complete it. */
  wins_to_go: number;
  /** What it has made or lost so far. */
  session_result: string;
  /** What this trade pays if it is won. */
  gain_if_won: string;
  /** The session's result then. Below zero, a win does not cover what it has lost. */
  net_if_won: string;
  warning: Warning | null;
  /** The balance covers neither this stake nor the first of a new session. */
  is_day_over: boolean;
  /** How much more can be lost before the stop loss is passed: negative past it, null without one. */
  stop_loss_room: string | null;
}

export interface SuggestionOptions {
  /** The payout on offer, as a plain decimal. Default: the day's. */
  broker_percent?: string | undefined;
  /** A stake to judge in place of the suggested one. */
  stake?: string | undefined;
  /** An ISO instant, for a trade that is added late. Default: after every mark. */
  at?: string | undefined;
}

export function suggestionAt(walk: Walk, options: SuggestionOptions = {}): Suggestion {
  const { plan, progress, balance } = walk;
  const { settings, staking } = walk.sessionPlan;
  const payout = options.broker_percent ? toCents(options.broker_percent) : plan.staking.payout;
  const suggested = walk.suggestion(payout);
  const stake = options.stake ? toCents(options.stake) : suggested;
  const gain = percentOf(stake, payout);
  const wins = settings.method === 'soros' ? staking.steps : staking.winsNeeded;
  return {
    stake: fromCents(stake),
    broker_percent: fromCents(payout),
    method: settings.method ?? 'ladder',
    session: walk.ended + 1,
    step: progress.trades + 1,
    steps: staking.steps,
    wins_to_go: wins - progress.wins,
    session_result: fromCents(progress.result),
    gain_if_won: fromCents(gain),
    net_if_won: fromCents(progress.result + gain),
    warning: walk.warningFor(stake),
    is_day_over: balance < suggested && balance < plan.staking.stake(NO_TRADES, payout),
    stop_loss_room: plan.stopLoss === null ? null : fromCents(plan.stopLoss + walk.profit),
  };
}

export function suggestionFor(day: AnyDay, options: SuggestionOptions = {}): Suggestion {
  const at = options.at === undefined ? Infinity : instantOf(options.at);
  const before = options.at ? day.marks.filter((mark) => instantOf(mark.at) <= at) : day.marks;
  return suggestionAt(Walk.through(day, before, at), options);
}
