import {
  countBreaches,
  judgeDay,
  periodRange,
  weekProfitBefore,
  type BreachCounts,
  type DatedLimits,
  type DateRange,
} from '@app/tracker-kit';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { readDay, type AccountKey } from '../days.ts';
import type { InTurn } from '../owners-turn.ts';
import { readTotals } from '../totals.ts';
import { readLimits } from './limits.ts';

type Judged = Tables['judged_days'];
type Totals = Awaited<ReturnType<typeof readTotals>>;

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

async function remember(db: Database, owner: AccountKey, rows: Judged[]): Promise<void> {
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
  owner: AccountKey,
  { from, to }: DateRange,
): Promise<{ history: DatedLimits[]; totals: Totals; known: Judged[] }> {
  const history = await readLimits(db, owner);
  if (history.length === 0) return { history, totals: [], known: [] };
  const totals = await readTotals(db, owner, { from: periodRange('Week', from).from, to });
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
  inTurn: InTurn,
  owner: AccountKey,
  range: DateRange,
): Promise<(BreachCounts & { date: string })[]> {
  const { history, totals, known } = await inTurn(() => readKnown(db, owner, range));

  const limitsFrom = history.map(({ from }) => Date.parse(from));
  const [current, fresh]: [Judged[], Judged[]] = [[], []];
  for (const { date, revision } of totals.filter((day) => day.date >= range.from)) {
    const carried = weekProfitBefore(date, totals);
    const last = known.find((row) => row.date === date);
    if (last && last.basis === basisOf(revision, carried, limitsFrom, last.last_mark_at)) {
      current.push(last);
      continue;
    }
    const day = await inTurn(() => readDay(db, { ...owner, date }));
    if (!day) continue;
    const last_mark_at = day.marks.at(-1)?.at ?? null;
    const basis = basisOf(day.revision, carried, limitsFrom, last_mark_at);
    const counts = countBreaches(judgeDay(day, history, carried));
    const row = { ...owner, date, basis, last_mark_at, ...counts };
    current.push(row);
    fresh.push(row);
  }
  await inTurn(() => remember(db, owner, fresh));
  return current
    .filter((row) => row.weekly_loss + row.pause > 0)
    .map(({ date, weekly_loss, pause }) => ({ date, weekly_loss, pause }));
}
