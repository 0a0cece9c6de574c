import { addDays, brokerKey, pairMarks, type HeldTrade, type SentTrade } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { restAfter } from '../../../platform/runtime/turns.ts';
import { keysOf, readStoredDay, type AccountKey } from '../days.ts';
import { readTotals } from '../totals.ts';
import { heldIn, linksOf, linksOn, type RowLink } from './held-trades.ts';
import type { ImportRequest } from './schemas.ts';

export interface PairedTrade {
  trade: SentTrade;
  held: HeldTrade;
}

/** One call's work on one date. */
export interface DayWork {
  date: string;
  /** Oldest first. */
  fresh: SentTrade[];
  pairs: PairedTrade[];
  remove: string[];
  /** How many marks the day had when it was read. */
  marks: number;
}

export interface SortedTrades {
  /** In date order. */
  days: DayWork[];
  /** For each row that had a link when the days were read, its mark's id. */
  linkedBefore: Map<string, string>;
}

export const differs = ({ trade, held }: PairedTrade): boolean =>
  trade.stake !== held.stake || trade.result !== held.result;

/** The trader's own marks that this import has been told are no row of its statement. */
async function setAside(
  db: Database,
  account: AccountKey,
  import_id: string,
): Promise<Set<string>> {
  const rows = await db
    .selectFrom('import_corrections')
    .select(['date', 'mark_id'])
    .where((row) => row.and({ ...account, import_id }))
    .whereRef('mark_before', '=', 'mark_after')
    .execute();
  return new Set(rows.map(({ date, mark_id }) => date + mark_id));
}

/** The marks that these trades could be: the trader's own on or beside their dates, and any with their ids. */
async function candidates(
  db: Database,
  account: AccountKey,
  { broker, trades }: ImportRequest,
  links: RowLink[],
): Promise<{ held: HeldTrade[]; counts: Map<string, number> }> {
  const own = [...new Set(trades.map(({ date }) => date))];
  const dates = new Set([
    ...own.flatMap((date) => [addDays(date, -1), date, addDays(date, 1)]),
    ...[...links, ...trades.flatMap(({ mark }) => mark ?? [])].map(({ date }) => date),
  ]);
  const inOrder = [...dates].sort();
  const span = { from: inOrder[0] ?? '', to: inOrder.at(-1) ?? '' };
  const linked = new Set(links.map(({ mark_id }) => mark_id));
  const held: HeldTrade[][] = [];
  const counts = new Map<string, number>();
  for (const key of (await keysOf(db, account, span)).filter(({ date }) => dates.has(date))) {
    const known = links.filter(({ date }) => date === key.date);
    // Each call of a long import would otherwise read again all that the calls before it stored.
    const [totals] = await readTotals(db, account, { from: key.date, to: key.date });
    if (totals?.only_imported && known.length === 0) {
      counts.set(key.date, totals.only_imported);
      continue;
    }
    const startedAt = performance.now();
    const log = await readStoredDay(db, key);
    if (!log) continue;
    counts.set(key.date, log.marks.length);
    const marks = log.marks.filter((mark) => !mark.imported || linked.has(mark.id));
    const dayLinks = marks.some((mark) => !mark.imported) ? await linksOn(db, key) : known;
    held.push(heldIn(key.date, { ...log, marks }, dayLinks, brokerKey(broker)));
    await restAfter(startedAt);
  }
  return { held: held.flat(), counts };
}

/** Gives each trade that names its mark that mark, unless either already stands for another. */
function withNamedMarks(held: HeldTrade[], trades: SentTrade[]): Map<HeldTrade, string> {
  const free = new Map(
    held
      .filter((mark) => mark.external_id === null)
      .map((mark) => [mark.date + mark.mark_id, mark]),
  );
  const taken = new Set(held.flatMap((mark) => (mark.elsewhere ? [] : mark.external_id)));
  const named = new Map<HeldTrade, string>();
  for (const { mark, external_id } of trades) {
    const found = mark && free.get(mark.date + mark.mark_id);
    if (found && !named.has(found) && !taken.has(external_id)) named.set(found, external_id);
  }
  return named;
}

/** Sorts one call's trades into those that the account holds and those that are new, by date. */
export async function sortTrades(
  db: Database,
  account: AccountKey,
  request: ImportRequest,
): Promise<SortedTrades> {
  const trades = [
    ...new Map(request.trades.toReversed().map((trade) => [trade.external_id, trade])).values(),
  ]
    .reverse()
    .sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
  const links = await linksOf(
    db,
    account,
    trades.map(({ external_id }) => external_id),
  );
  const found = await candidates(db, account, request, links);
  const aside = await setAside(db, account, request.import_id ?? '');
  const held = found.held.filter(({ date, mark_id }) => !aside.has(date + mark_id));

  const named = withNamedMarks(held, trades);
  const originals = new Map(
    held.map((mark) => [{ ...mark, external_id: named.get(mark) ?? mark.external_id }, mark]),
  );
  const { pairs, unmarked } = pairMarks([...originals.keys()], trades);

  const days = new Map<string, DayWork>();
  function on(date: string): DayWork {
    const marks = found.counts.get(date) ?? 0;
    const day = days.get(date) ?? { date, fresh: [], pairs: [], remove: [], marks };
    days.set(date, day);
    return day;
  }
  for (const pair of pairs)
    on(pair.held.date).pairs.push({ ...pair, held: originals.get(pair.held)! });
  for (const trade of unmarked) on(trade.date).fresh.push(trade);
  for (const { date, mark_id } of request.remove ?? []) on(date).remove.push(mark_id);

  const own = links.filter(({ broker }) => broker === brokerKey(request.broker));
  return {
    days: [...days.keys()].sort().map(on),
    linkedBefore: new Map(own.map((link) => [link.external_id, link.mark_id])),
  };
}
