import { signOf } from '../money.ts';
import { headingKey } from '../tables/heading-key.ts';
import type { StatementTrade } from './trade.ts';

/** A trade that an account holds, as far as comparing needs it. */
export interface HeldTrade {
  date: string;
  mark_id: string;
  /** Null for a mark from before marks had times. */
  at: string | null;
  asset: string | null;
  stake: string;
  result: string;
  /** It came from a statement, and the trader never marked it. */
  imported: boolean;
  /** The row that it came from or was paired with, if there is one. */
  external_id: string | null;
  /** Whether that row was another broker's. */
  elsewhere: boolean;
}

export interface Pair<Trade extends StatementTrade = StatementTrade> {
  trade: Trade;
  held: HeldTrade;
}

export interface Pairing<Trade extends StatementTrade = StatementTrade> {
  /** In the statement's order. */
  pairs: Pair<Trade>[];
  /** Rows that the account does not hold. */
  unmarked: Trade[];
  /** The trader's own marks that no row of any statement accounts for. */
  unpaired: HeldTrade[];
}

type Facts = Pick<HeldTrade, 'date' | 'asset' | 'stake' | 'result'>;

interface Pass {
  /** What the two must share. */
  key: (facts: Facts) => string;
  /** How many seconds apart they may be. `untimed` is for marks that have no time. */
  within: number | 'untimed';
}

const money = ({ stake, result }: Facts): string => `${stake} ${result}`;
const stake = (facts: Facts): string => facts.stake;
const outcome = ({ result }: Facts): string => String(signOf(result));
const onDate = (key: Pass['key']) => (facts: Facts) => `${facts.date} ${key(facts)}`;

const FURTHEST_SECONDS = 600;

/**
 * From strict to loose. A mark is stamped when the trader presses, which is usually as the trade
 * ends, and may be on the other side of midnight from the row's open time.
 */
const PASSES: Pass[] = [
  { key: money, within: 1 },
  { key: (facts) => `${money(facts)} ${headingKey(facts.asset ?? '')}`, within: 120 },
  { key: money, within: 20 },
  { key: money, within: 120 },
  { key: money, within: FURTHEST_SECONDS },
  { key: stake, within: 120 },
  { key: outcome, within: 120 },
  { key: onDate(money), within: Infinity },
  { key: stake, within: FURTHEST_SECONDS },
  { key: outcome, within: FURTHEST_SECONDS },
  { key: onDate(stake), within: 'untimed' },
  { key: onDate(outcome), within: 'untimed' },
];

export const agrees = ({ trade, held }: Pair): boolean => money(trade) === money(held);

interface Timed<Trade> {
  trade: Trade;
  instant: number;
}

/** The place of the row nearest to `instant`, and of the first of several that share its time. */
function nearestIn(rows: Timed<unknown>[], instant: number): number {
  function firstFrom(time: number): number {
    let [low, high] = [0, rows.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (rows[middle]!.instant < time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  const after = firstFrom(instant);
  const [earlier, later] = [rows[after - 1], rows[after]];
  const isEarlier = earlier && (!later || instant - earlier.instant <= later.instant - instant);
  return isEarlier ? firstFrom(earlier.instant) : after;
}

/** Gives each mark the nearest row that is still free, and answers with the marks that got none. */
function runPass<Trade extends StatementTrade>(
  { key, within }: Pass,
  marks: HeldTrade[],
  rows: Timed<Trade>[],
  partners: Map<Trade, HeldTrade>,
): HeldTrade[] {
  const groups = new Map<string, Timed<Trade>[]>(marks.map((mark) => [key(mark), []]));
  for (const row of rows) if (!partners.has(row.trade)) groups.get(key(row.trade))?.push(row);
  return marks.filter((mark) => {
    const group = groups.get(key(mark)) ?? [];
    const instant = mark.at === null ? -Infinity : Date.parse(mark.at);
    const place = nearestIn(group, instant);
    const row = group[place];
    if (!row) return true;
    const fits =
      within === 'untimed' ? mark.at === null : Math.abs(row.instant - instant) <= within * 1000;
    if (!fits) return true;
    group.splice(place, 1);
    partners.set(row.trade, mark);
    return false;
  });
}

/**
 * Whether a mark whose row had this id under another broker's name is this trade. Two brokers may use
 * one number, but one file has the same facts under any name. A trader's own mark has only its pressing's time.
 */
function isSameElsewhere(pair: Pair): boolean {
  const { trade, held } = pair;
  if (held.imported) return trade.at === held.at && agrees(pair);
  const apart = Math.abs(Date.parse(trade.at) - Date.parse(held.at ?? ''));
  return apart <= FURTHEST_SECONDS * 1000 || (trade.date === held.date && agrees(pair));
}

/** Pairs a statement's rows with the trades that an account holds: by id, then ever more loosely. */
export function pairMarks<Trade extends StatementTrade>(
  held: readonly HeldTrade[],
  trades: readonly Trade[],
): Pairing<Trade> {
  const byId = new Map(trades.map((trade) => [trade.external_id, trade]));
  const partners = new Map<Trade, HeldTrade>();
  for (const mark of held) {
    const trade = byId.get(mark.external_id ?? mark.mark_id);
    if (!trade || partners.has(trade)) continue;
    const isSame = mark.elsewhere
      ? isSameElsewhere({ trade, held: mark })
      : mark.external_id !== null || mark.date === trade.date;
    if (isSame) partners.set(trade, mark);
  }

  const paired = new Set(partners.values());
  let unpaired = held.filter((mark) => mark.external_id === null && !paired.has(mark));
  const rows = trades
    .map((trade) => ({ trade, instant: Date.parse(trade.at) }))
    .sort((one, other) => one.instant - other.instant);
  for (const pass of PASSES) {
    if (unpaired.length > 0) unpaired = runPass(pass, unpaired, rows, partners);
  }
  return {
    pairs: trades.flatMap((trade) =>
      partners.has(trade) ? { trade, held: partners.get(trade)! } : [],
    ),
    unmarked: trades.filter((trade) => !partners.has(trade)),
    unpaired,
  };
}
