import type { SessionStatus } from '../day.ts';
import { divideRounded, toCents } from '../money.ts';
import { DEFAULT_STAKE_STEP, type DaySettings } from '../settings.ts';

/** 100 %, in hundredths of a percent. */
export const WHOLE = 10_000n;

/** What a method needs to know of the open session's real trades. Ties are no part of it. */
export interface Progress {
  readonly trades: number;
  readonly wins: number;
  readonly result: bigint;
  readonly lastStake: bigint;
  readonly lastResult: bigint;
}

export const NO_TRADES: Progress = {
  trades: 0,
  wins: 0,
  result: 0n,
  lastStake: 0n,
  lastResult: 0n,
};

export function afterTrade(
  before: Progress,
  stake: bigint,
  result: bigint,
  won: boolean,
): Progress {
  return {
    trades: before.trades + 1,
    wins: before.wins + Number(won),
    result: before.result + result,
    lastStake: stake,
    lastResult: result,
  };
}

/** A plan's numbers, in hundredths. */
export interface Terms {
  lot: bigint;
  payout: bigint;
  multiplier: bigint;
  step: bigint;
  steps: number;
  winsNeeded: number;
}

/** A staking method under one plan's terms. */
export interface Staking extends Terms {
  /** What a completed session is meant to make. */
  gain: bigint;
  /** The next stake of a session that is still open, for a trade at this payout. */
  stake(progress: Progress, payout: bigint): bigint;
  /** How the session has ended after its last trade, or null while it goes on. */
  ending(progress: Progress): SessionStatus | null;
}

/** `dividend / divisor` to the nearest multiple of `step`, halves up. */
export function nearestStep(dividend: bigint, divisor: bigint, step: bigint): bigint {
  return divideRounded(dividend, divisor * step) * step;
}

export const atLeastAStep = (stake: bigint, step: bigint): bigint => (stake < step ? step : stake);

export function lotSize(balance: string, modePercent: string, step = DEFAULT_STAKE_STEP): bigint {
  return nearestStep(toCents(balance) * toCents(modePercent), WHOLE, toCents(step));
}

export function termsOf(settings: DaySettings): Terms {
  return {
    lot: lotSize(settings.init_balance, settings.mode_perc, settings.stake_step),
    payout: toCents(settings.broker_percent),
    multiplier: toCents(settings.m_multiplier),
    step: toCents(settings.stake_step ?? DEFAULT_STAKE_STEP),
    steps: Number(settings.martingale_pattern),
    winsNeeded: settings.wins_needed ?? 1,
  };
}
