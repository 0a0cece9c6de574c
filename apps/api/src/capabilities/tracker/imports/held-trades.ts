import {
  entriesOf,
  type DateRange,
  type DayLog,
  type HeldTrade,
  type MarkCounts,
} from '@app/tracker-kit';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { restAfter } from '../../../platform/runtime/turns.ts';
import { keysOf, readStoredDay, type AccountKey } from '../days.ts';
import type { DayKey } from '../tables.ts';

export type RowLink = Pick<Tables['statement_rows'], 'external_id' | 'broker' | 'date' | 'mark_id'>;

const LINK = ['external_id', 'broker', 'date', 'mark_id'] as const;
/** A page ends with the day that takes it past this many trades. */
const PAGE_TRADES = 2000;
const PAGE_DAYS = 400;

export function linksOn(db: Database, key: DayKey): Promise<RowLink[]> {
  return db
    .selectFrom('statement_rows')
    .select(LINK)
    .where((row) => row.and(key))
    .execute();
}

/** Under any broker. */
export async function linksOf(
  db: Database,
  account: AccountKey,
  ids: string[],
): Promise<RowLink[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('statement_rows')
    .select(LINK)
    .where((row) => row.and(account))
    .where('external_id', 'in', ids)
    .execute();
}

/** A day's trades, each with the row that `links` give it. `broker` is a `brokerKey`. */
export function heldIn(date: string, log: DayLog, links: RowLink[], broker: string): HeldTrade[] {
  const byMark = new Map(links.map((link) => [link.mark_id, link]));
  return entriesOf(log).flatMap(({ mark, stake, result }) => {
    if (stake === null) return [];
    const link = byMark.get(mark.id);
    return {
      date,
      mark_id: mark.id,
      at: mark.at ?? null,
      asset: mark.asset ?? null,
      stake,
      result,
      imported: mark.imported ?? false,
      external_id: link?.external_id ?? null,
      elsewhere: link !== undefined && link.broker !== broker,
    };
  });
}

export interface HeldPage {
  trades: HeldTrade[];
  mark_counts: MarkCounts;
  /** The `from` of the next page. */
  next: string | null;
  /** The account's first planned date, in or out of the span. */
  first_date: string | null;
}

/** What an account holds in a span, for the device to set a whole statement against. */
export async function readHeldPage(
  db: Database,
  account: AccountKey,
  broker: string,
  span: DateRange,
): Promise<HeldPage> {
  const { first_date } = await db
    .selectFrom('days')
    .select(({ fn }) => fn.min<string | null>('date').as('first_date'))
    .where((day) => day.and(account))
    .executeTakeFirstOrThrow();
  const trades: HeldTrade[] = [];
  const mark_counts: Record<string, number> = {};
  for (const [index, key] of (await keysOf(db, account, span)).entries()) {
    if (trades.length >= PAGE_TRADES || index >= PAGE_DAYS) {
      return { trades, mark_counts, next: key.date, first_date };
    }
    const startedAt = performance.now();
    const log = await readStoredDay(db, key);
    if (!log) continue;
    mark_counts[key.date] = log.marks.length;
    trades.push(...heldIn(key.date, log, await linksOn(db, key), broker));
    await restAfter(startedAt);
  }
  return { trades, mark_counts, next: null, first_date };
}
