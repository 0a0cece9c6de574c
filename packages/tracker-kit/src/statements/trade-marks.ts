import { MAX_MARKS } from '../day.ts';
import { divideRounded, fromCents, percentOf, toCents } from '../money.ts';
import { PERCENT } from '../read-decimal.ts';
import { placeOf } from '../record/apply-change.ts';
import type { DayLog, RecordedMark } from '../record/day-log.ts';
import { TWIN_WINDOW_MS } from '../record/entries.ts';
import { instantOf } from '../record/walk.ts';
import type { StatementTrade } from './trade.ts';

export type MarkMoney = Required<Pick<RecordedMark, 'marking_type' | 'stake' | 'broker_percent'>> &
  Pick<RecordedMark, 'returned'>;

/** The file's payout if it gives the win to the cent, else a whole percent that does, else the nearest. */
function payoutOfWin({ stake, result, payout }: StatementTrade): bigint {
  const [staked, won] = [toCents(stake), toCents(result)];
  const [least, most] = PERCENT;
  const nearest = divideRounded(won * 10_000n, staked);
  const tried = [...(payout ? [toCents(payout)] : []), divideRounded(won * 100n, staked) * 100n];
  const found = tried.find((percent) => percentOf(staked, percent) === won) ?? nearest;
  if (found > most) return most;
  return found < least ? least : found;
}

/**
 * The fields that make a mark come to exactly the broker's result.
 * @param usualPayout For a trade that was not won, when the file does not say what it offered.
 */
export function moneyOfTrade(trade: StatementTrade, usualPayout: string): MarkMoney {
  const [staked, result] = [toCents(trade.stake), toCents(trade.result)];
  const percent = result > 0n ? fromCents(payoutOfWin(trade)) : (trade.payout ?? usualPayout);
  const money = { stake: trade.stake, broker_percent: percent };
  if (result === 0n) return { marking_type: 'tie', ...money };
  if (result === -staked) return { marking_type: 'loss', ...money };
  if (result === percentOf(staked, toCents(percent))) return { marking_type: 'complete', ...money };
  return { marking_type: 'closed', ...money, returned: fromCents(staked + result) };
}

/** For each trade, the payout of the latest win on its asset, or before any, of the first. */
function usualPayouts(trades: readonly StatementTrade[], fallback: string): string[] {
  const wins = trades.map((trade) => toCents(trade.result) > 0n && fromCents(payoutOfWin(trade)));
  const latest = new Map<string | null, string>();
  for (const [index, { asset }] of trades.entries()) {
    if (wins[index] && !latest.has(asset)) latest.set(asset, wins[index]);
  }
  const ofAnyAsset = wins.find(Boolean) || fallback;
  return trades.map(({ asset }, index) => {
    if (wins[index]) latest.set(asset, wins[index]);
    return latest.get(asset) ?? ofAnyAsset;
  });
}

/**
 * Adds checked trades to a day, each at its time, for as long as the day has room. No other mark changes.
 * @param idOf Gives each its mark's id, from its place among the day's marks.
 */
export function withTrades(
  log: DayLog,
  trades: readonly StatementTrade[],
  idOf: (place: number) => string,
): { log: DayLog; markIds: string[] } {
  const marks = [...log.marks];
  const taken = trades.slice(0, Math.max(0, MAX_MARKS - marks.length));
  const payouts = usualPayouts(taken, log.broker_percent);
  const pressed = marks.flatMap((mark) => (mark.imported ? [] : instantOf(mark.at)));
  const markIds = taken.map((trade, index) => {
    const { at, asset, direction } = trade;
    // Pairing has already told it from those marks, so the day must not ask whether they are twins.
    const opened = instantOf(at);
    const isBesideMark = pressed.some((instant) => Math.abs(instant - opened) <= TWIN_WINDOW_MS);
    const mark: RecordedMark = {
      id: idOf(marks.length),
      at,
      ...moneyOfTrade(trade, payouts[index] ?? log.broker_percent),
      ...(asset && { asset }),
      ...(direction && { direction }),
      ...(isBesideMark && { distinct: true }),
      imported: true,
      ...(toCents(trade.result) <= 0n && !trade.payout && { payout_estimated: true }),
    };
    marks.splice(placeOf(mark, marks), 0, mark);
    return mark.id;
  });
  return { log: { ...log, marks }, markIds };
}

/** Puts a mark that was removed back at its time, exactly as it was. */
export function withMark(log: DayLog, mark: RecordedMark): DayLog {
  return { ...log, marks: log.marks.toSpliced(placeOf(mark, log.marks), 0, mark) };
}
