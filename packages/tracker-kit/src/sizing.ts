import { divideUp, fromCents, percentOf, toCents } from './money.ts';
import type { DaySettings } from './settings.ts';
import { runOf, stakingOf } from './staking/methods.ts';

/** What a day's settings fix before any trade. */
export interface Sizing {
  /** The first stake of every session. For Masaniello, the capital of a cycle. */
  lot_size: string;
  /** What a completed session is meant to make. */
  gain_t: string;
  /** The target in money, whichever way it was given. */
  target_amount: string;
  /** Completed sessions needed to reach the target. */
  total_sessions: number;
  /** The stakes of a session that is lost throughout, in order. For Soros, of one that is won. */
  ladder: string[];
}

export function payoutOf(stake: bigint, brokerPercent: string): bigint {
  return percentOf(stake, toCents(brokerPercent));
}

export function targetAmount(
  settings: Pick<DaySettings, 'init_balance' | 'target' | 'target_type'>,
): bigint {
  const target = toCents(settings.target);
  return settings.target_type === '%' ? percentOf(toCents(settings.init_balance), target) : target;
}

/** Sizes a day whose settings have passed `checkSettings`. */
export function sizeDay(settings: DaySettings): Sizing {
  const staking = stakingOf(settings);
  const target = targetAmount(settings);
  return {
    lot_size: fromCents(staking.lot),
    gain_t: fromCents(staking.gain),
    target_amount: fromCents(target),
    total_sessions: Number(divideUp(target, staking.gain)),
    ladder: runOf(staking, settings.method === 'soros').stakes.map(fromCents),
  };
}
