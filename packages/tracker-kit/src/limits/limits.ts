import { instantOf } from '../record/walk.ts';

/** What a trader has promised themselves for one trading account. */
export interface Limits {
  /** The most to lose from Sunday to Saturday, or null for no limit. */
  weekly_loss: string | null;
  /** How many lost sessions of one day start a pause, or null for none. */
  pause_after: number | null;
  /** How long that pause lasts. Null is the rest of the day. */
  pause_minutes: number | null;
}

/** Limits, and the ISO instant from which they count. They hold until the next ones do. */
export interface DatedLimits extends Limits {
  from: string;
}

export type LimitKind = 'weekly_loss' | 'pause';

export const NO_LIMITS: Readonly<Limits> = {
  weekly_loss: null,
  pause_after: null,
  pause_minutes: null,
};

export const MAX_PAUSE_AFTER = 99;
export const MAX_PAUSE_MINUTES = 720;

/**
 * How many of these limits had been set by an instant. A mark with no time is older than any limit.
 * It searches by halves, because the history only grows and is asked about for every trade.
 * @param history Oldest first.
 */
function limitsSetBy(history: readonly DatedLimits[], at: string | undefined): number {
  const instant = instantOf(at);
  let [low, high] = [0, history.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (instantOf(history[middle]?.from) <= instant) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The limits that counted at an instant. */
export function limitsAt(history: readonly DatedLimits[], at: string | undefined): Limits {
  return history[limitsSetBy(history, at) - 1] ?? NO_LIMITS;
}

export function sameLimits(a: Limits, b: Limits): boolean {
  return (
    a.weekly_loss === b.weekly_loss &&
    a.pause_after === b.pause_after &&
    a.pause_minutes === b.pause_minutes
  );
}
