import type { Direction } from '../../day.ts';
import { sumAmounts } from '../../money.ts';
import { winPercentOf } from '../../statistics.ts';
import {
  assetName,
  attemptsEnd,
  countedAttempts,
  type Attempt,
  type Signal,
} from '../record/signal.ts';

/** One of a member's own trades. */
export interface MemberTrade {
  at: string | null;
  outcome: Attempt;
  result: string;
  asset: string | null;
  direction: Direction | null;
  signal_id: string | null;
}

/** Some signals, and how their first entries ended. Ties are on neither side of the rate. */
export interface FirstEntries {
  signals: number;
  wins: number;
  losses: number;
  win_percent: string | null;
}

/** What a member did with one signal. */
export interface OwnSignal {
  signal: Signal;
  status: 'taken' | 'late' | 'skipped';
  attempts: Attempt[];
  net: string;
}

export interface OwnComparison {
  /** The record's result on all the signals, on those that the member took, and on the rest. */
  record: FirstEntries;
  record_taken: FirstEntries;
  skipped: FirstEntries;
  /** The member's own result on those that they took. */
  own: FirstEntries;
  /** Taken, but first marked over a minute after the first entry had expired. */
  late: number;
  /** Taken, and the member's first trade ended otherwise than the record's. */
  differed: number;
  on_signal: { trades: number; net: string };
  off_signal: { trades: number; net: string };
  /** Newest first. */
  signals: OwnSignal[];
}

const LATE_MS = 60_000;
/** How long before an entry a broker's statement may date the trade. */
const EARLY_MS = 15_000;

function firstEntries(firsts: readonly (Attempt | undefined)[]): FirstEntries {
  const count = (outcome: Attempt): number => firsts.filter((first) => first === outcome).length;
  const [wins, losses] = [count('win'), count('loss')];
  return { signals: firsts.length, wins, losses, win_percent: winPercentOf(wins, wins + losses) };
}

function moneyOf(trades: readonly MemberTrade[]): { trades: number; net: string } {
  return { trades: trades.length, net: sumAmounts(trades.map(({ result }) => result)) };
}

function pushTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/**
 * Sets a member's trades, in order, against the finished signals of the same period. A trade with no
 * `signal_id`, as from a statement, belongs to a signal that it matches in asset, direction and time.
 * One on a signal that is not among these, such as a live one, is on neither side.
 */
export function compareWithSignals(
  finished: readonly Signal[],
  trades: readonly MemberTrade[],
): OwnComparison {
  const counted = finished
    .filter(({ withdrawal }) => !withdrawal)
    .toSorted((a, b) => Date.parse(b.entry_at) - Date.parse(a.entry_at));
  const withdrawn = new Set(finished.filter(({ withdrawal }) => withdrawal).map(({ id }) => id));
  const byTerms = new Map<string, { id: string; from: number; to: number }[]>();
  for (const signal of counted) {
    const [from, to] = [
      Date.parse(signal.entry_at) - EARLY_MS,
      Date.parse(signal.ends_at) + LATE_MS,
    ];
    pushTo(byTerms, `${assetName(signal).toUpperCase()} ${signal.direction}`, {
      id: signal.id,
      from,
      to,
    });
  }

  const bySignal = new Map<string, MemberTrade[]>();
  const off: MemberTrade[] = [];
  for (const trade of trades) {
    const at = Date.parse(trade.at ?? '');
    const alike = byTerms.get(`${trade.asset?.toUpperCase()} ${trade.direction}`);
    const id = trade.signal_id ?? alike?.find(({ from, to }) => from <= at && at <= to)?.id;
    if (id === undefined || withdrawn.has(id)) off.push(trade);
    else pushTo(bySignal, id, trade);
  }

  const signals = counted.map((signal): OwnSignal => {
    const own = bySignal.get(signal.id) ?? [];
    const isLate = Date.parse(own[0]?.at ?? '') > attemptsEnd(signal, 1) + LATE_MS;
    const status = own.length === 0 ? 'skipped' : isLate ? 'late' : 'taken';
    return { signal, status, attempts: own.map(({ outcome }) => outcome), net: moneyOf(own).net };
  });
  const taken = signals.filter(({ status }) => status !== 'skipped');
  const recordOf = ({ signal }: OwnSignal): Attempt | undefined => countedAttempts(signal)[0];
  return {
    record: firstEntries(signals.map(recordOf)),
    record_taken: firstEntries(taken.map(recordOf)),
    skipped: firstEntries(signals.filter(({ status }) => status === 'skipped').map(recordOf)),
    own: firstEntries(taken.map(({ attempts }) => attempts[0])),
    late: taken.filter(({ status }) => status === 'late').length,
    differed: taken.filter((one) => one.attempts[0] !== recordOf(one)).length,
    on_signal: moneyOf(taken.flatMap(({ signal }) => bySignal.get(signal.id) ?? [])),
    off_signal: moneyOf(off),
    signals,
  };
}
