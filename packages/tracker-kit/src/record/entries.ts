import type { AnyMark, Plans, SessionStatus } from '../day.ts';
import { fromCents } from '../money.ts';
import { instantOf, Walk, type Outcome } from './walk.ts';

/** A mark, and what it did to the day. */
export interface Entry<Marked extends AnyMark = AnyMark> {
  mark: Marked;
  /** These three are null for an exit, a deposit or a withdrawal. */
  outcome: Outcome | null;
  stake: string | null;
  broker_percent: string | null;
  /** What it added to the profit. */
  result: string;
  profit_after: string;
  balance_after: string;
  /** The session that was open or due, and the trade's place in it, both counted from 1. */
  session: number;
  step: number;
  /** Set when the mark ended its session. */
  ended: SessionStatus | null;
  breach: boolean;
}

/** One entry for each of a day's marks, oldest first. */
export function entriesOf<Of extends Plans & { marks: AnyMark[] }>(
  day: Of,
): Entry<Of['marks'][number]>[] {
  const walk = new Walk(day);
  return day.marks.map((mark) => {
    const [session, step] = [walk.ended + 1, walk.progress.trades + 1];
    const { trade, result, ended } = walk.take(mark);
    return {
      mark,
      outcome: trade?.outcome ?? null,
      stake: trade && fromCents(trade.stake),
      broker_percent: trade && fromCents(trade.payout),
      result: fromCents(result),
      profit_after: fromCents(walk.profit),
      balance_after: fromCents(walk.balance),
      session,
      step,
      ended,
      breach: trade?.breach ?? false,
    };
  });
}

export const TWIN_WINDOW_MS = 60_000;

/**
 * Pairs of trades that look like one trade marked twice: the same result and stake, from different
 * devices, within a minute. A trade is in one pair at most, and a `distinct` one in none.
 */
export function possibleTwins<Of extends Entry>(entries: readonly Of[]): [Of, Of][] {
  const pairs: [Of, Of][] = [];
  const unpaired = new Map<string, Of[]>();
  for (const entry of entries) {
    const { at, device, distinct } = entry.mark;
    if (!entry.outcome || !at || distinct) continue;
    const key = `${entry.outcome} ${entry.stake}`;
    const alike = unpaired.get(key) ?? [];
    unpaired.set(key, alike);
    while (alike[0] && instantOf(at) - instantOf(alike[0].mark.at) > TWIN_WINDOW_MS) alike.shift();
    const index = alike.findIndex(({ mark }) => mark.device !== device);
    const [twin] = index < 0 ? [] : alike.splice(index, 1);
    if (twin) pairs.push([twin, entry]);
    else alike.push(entry);
  }
  return pairs;
}
