import { divideRounded, divideUp, fromCents, percentOf, toCents } from './money.ts';
import type { DaySettings } from './settings.ts';

/** What a day's settings fix before any trade. */
export interface Sizing {
  /** The first stake of every session. */
  lot_size: string;
  /** What a win on the first stake pays. */
  gain_t: string;
  /** The target in money, whichever way it was given. */
  target_amount: string;
  /** First-stake wins needed to reach the target. */
  total_sessions: number;
  /** The stakes of one session, in order. */
  ladder: string[];
}

export function lotSize(initBalance: string, modePercent: string): bigint {
  return percentOf(toCents(initBalance), toCents(modePercent));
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

/** Each stake is rounded before the next is taken from it, as it would be at the broker. */
export function ladderOf(lot: bigint, multiplier: string, steps: string): bigint[] {
  const factor = toCents(multiplier);
  const ladder: bigint[] = [];
  for (
    let stake = lot;
    ladder.length < Number(steps);
    stake = divideRounded(stake * factor, 100n)
  ) {
    ladder.push(stake);
  }
  return ladder;
}

/** Sizes a day whose settings have passed `checkSettings`. */
export function sizeDay(settings: DaySettings): Sizing {
  const lot = lotSize(settings.init_balance, settings.mode_perc);
  const gain = payoutOf(lot, settings.broker_percent);
  const target = targetAmount(settings);
  return {
    lot_size: fromCents(lot),
    gain_t: fromCents(gain),
    target_amount: fromCents(target),
    total_sessions: Number(divideUp(target, gain)),
    ladder: ladderOf(lot, settings.m_multiplier, settings.martingale_pattern).map(fromCents),
  };
}
