import {
  fromCents,
  listedTrade,
  reviewedTrades,
  TRADE_FILTERS,
  tradeMatcher,
  weekdayOf,
  type ListedTrade,
} from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { keysOf, readStoredDay, type AccountKey } from '../days.ts';
import type { InTurn } from '../owners-turn.ts';
import type { TradePage, TradesQuery } from './schemas.ts';

const PAGE = 50;

/**
 * A page of a span's trades, newest first. A page ends at a date and a place among that day's trades,
 * counted from its first, so a trade that is marked meanwhile moves nothing.
 */
export async function listTrades(
  db: Database,
  inTurn: InTurn,
  owner: AccountKey,
  query: TradesQuery,
): Promise<TradePage> {
  const { after, weekday } = query;
  const matches = tradeMatcher(query, query.time_zone);
  // Without a filter the review has the total, and no more days need be read than fill the page.
  const isTotalled = !after && TRADE_FILTERS.some((name) => query[name] !== undefined);
  const keys = (await keysOf(db, owner, query))
    .filter(
      ({ date }) => (!after || date <= after.date) && (!weekday || weekdayOf(date) === weekday),
    )
    .reverse();

  const trades: ListedTrade[] = [];
  let [count, ties, result, last] = [0, 0, 0n, ''];
  for (const key of keys) {
    await inTurn(async () => {
      const day = await readStoredDay(db, key);
      const earlier = (day ? reviewedTrades(day) : []).slice(
        0,
        key.date === after?.date ? after.place : undefined,
      );
      for (const [place, trade] of [...earlier.entries()].reverse()) {
        if (!matches(key.date, trade)) continue;
        count += 1;
        if (trade.outcome === 'tie') ties += 1;
        result += trade.result;
        if (count > PAGE) continue;
        trades.push(listedTrade(key.date, trade));
        last = `${key.date}.${place}`;
      }
    });
    if (count > PAGE && !isTotalled) break;
  }
  return {
    trades,
    next: count > PAGE ? last : null,
    total: isTotalled ? { trades: count, ties, result: fromCents(result) } : null,
  };
}
