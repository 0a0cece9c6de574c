import {
  countBreaches,
  judgeDay,
  periodRange,
  weekProfitBefore,
  type AnyDay,
  type BreachCounts,
  type DatedLimits,
  type DateRange,
} from '@app/tracker-kit';
import { lockCaller } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { readLimits } from './limits.ts';
import type { Owner } from './tables.ts';

interface DayTotals {
  date: string;
  profit: string;
  revision: string;
}

/** One account's days, which another capability keeps. */
export interface DaySource {
  /** Runs a short piece of work behind the owner's other calls. */
  inTurn: <Result>(work: () => Promise<Result>) => Promise<Result>;
  totals: (range: DateRange) => Promise<DayTotals[]>;
  day: (date: string) => Promise<(AnyDay & { revision: string }) | null>;
}

type Judged = Tables['judged_days'];

/** All that a day's breaches rest on. Limits set after its last mark are no part of that. */
function basisOf(
  revision: string,
  carried: string,
  limitsFrom: number[],
  lastMarkAt: string | null,
): string {
  const until = lastMarkAt === null ? -Infinity : Date.parse(lastMarkAt);
  const counted = limitsFrom.findLastIndex((from) => from <= until) + 1;
  return `${revision} ${carried} ${counted}`;
}

async function remember(db: Database, owner: Owner, rows: Judged[]): Promise<void> {
  if (rows.length === 0) return;
  await db.transaction().execute(async (trx) => {
    await lockCaller(trx, owner.user_id);
    // The account, and its limits with it, may have been deleted meanwhile.
    if ((await readLimits(trx, owner)).length === 0) return;
    await trx
      .insertInto('judged_days')
      .values(rows)
      .onConflict((same) =>
        same.columns(['user_id', 'account_id', 'date']).doUpdateSet((row) => ({
          basis: row.ref('excluded.basis'),
          last_mark_at: row.ref('excluded.last_mark_at'),
          weekly_loss: row.ref('excluded.weekly_loss'),
          pause: row.ref('excluded.pause'),
        })),
      )
      .execute();
  });
}

async function readKnown(
  db: Database,
  owner: Owner,
  { from, to }: DateRange,
  source: DaySource,
): Promise<{ history: DatedLimits[]; totals: DayTotals[]; known: Judged[] }> {
  const history = await readLimits(db, owner);
  if (history.length === 0) return { history, totals: [], known: [] };
  const totals = await source.totals({ from: periodRange('Week', from).from, to });
  const known = await db
    .selectFrom('judged_days')
    .selectAll()
    .where((day) => day.and({ ...owner }))
    .where((day) => day.between('date', from, to))
    .execute();
  return { history, totals, known };
}

/** The days of a span with trades against the limits. Only days that have changed are read whole. */
export async function breachesIn(
  db: Database,
  owner: Owner,
  range: DateRange,
  source: DaySource,
): Promise<(BreachCounts & { date: string })[]> {
  const { history, totals, known } = await source.inTurn(() => readKnown(db, owner, range, source));

  const limitsFrom = history.map(({ from }) => Date.parse(from));
  const [current, fresh]: [Judged[], Judged[]] = [[], []];
  for (const { date, revision } of totals.filter((day) => day.date >= range.from)) {
    const carried = weekProfitBefore(date, totals);
    const last = known.find((row) => row.date === date);
    if (last && last.basis === basisOf(revision, carried, limitsFrom, last.last_mark_at)) {
      current.push(last);
      continue;
    }
    const day = await source.inTurn(() => source.day(date));
    if (!day) continue;
    const last_mark_at = day.marks.at(-1)?.at ?? null;
    const basis = basisOf(day.revision, carried, limitsFrom, last_mark_at);
    const counts = countBreaches(judgeDay(day, history, carried));
    const row = { ...owner, date, basis, last_mark_at, ...counts };
    current.push(row);
    fresh.push(row);
  }
  await source.inTurn(() => remember(db, owner, fresh));
  return current
    .filter((row) => row.weekly_loss + row.pause > 0)
    .map(({ date, weekly_loss, pause }) => ({ date, weekly_loss, pause }));
}
