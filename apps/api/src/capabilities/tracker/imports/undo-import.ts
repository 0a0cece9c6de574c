import { withMark, type DayLog, type RecordedMark } from '@app/tracker-kit';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { BRIEF_MS, restAfter } from '../../../platform/runtime/turns.ts';
import type { Services } from '../../../platform/services.ts';
import { deleteDay, readStoredDay, saveDay } from '../days.ts';
import { keepLooseNote } from '../review/notes.ts';
import type { DayKey } from '../tables.ts';
import { hasBorrowedPlan } from './open-day.ts';
import { findImport, type ImportKey } from './summaries.ts';

type Correction = Pick<Tables['import_corrections'], 'mark_id' | 'mark_before' | 'mark_after'>;

const MONEY = ['marking_type', 'stake', 'broker_percent', 'returned'] as const;

/** Takes back one correction or removal, unless the trader has changed that mark's money since. */
function restored(log: DayLog, { mark_id, mark_before, mark_after }: Correction): DayLog {
  const before = JSON.parse(mark_before) as RecordedMark;
  const now = log.marks.find(({ id }) => id === mark_id);
  if (mark_after === null) return now ? log : withMark(log, before);
  const after = JSON.parse(mark_after) as RecordedMark;
  if (!now || MONEY.some((field) => now[field] !== after[field])) return log;
  const mark = { ...now, ...Object.fromEntries(MONEY.map((field) => [field, before[field]])) };
  return { ...log, marks: log.marks.map((other) => (other === now ? mark : other)) };
}

/** A day that an import made, with nothing of the trader's in it, and no mark for another Undo to put back. */
async function isLeftOver(trx: Database, key: DayKey, log: DayLog): Promise<boolean> {
  if (log.marks.length > 0 || !(await hasBorrowedPlan(trx, key, log))) return false;
  const removal = await trx
    .selectFrom('import_corrections')
    .select('mark_id')
    .where((row) => row.and(key))
    .where('mark_after', 'is', null)
    .executeTakeFirst();
  return removal === undefined;
}

async function undoDay(trx: Database, key: DayKey, import_id: string): Promise<void> {
  const links = await trx
    .deleteFrom('statement_rows')
    .where((row) => row.and({ ...key, import_id }))
    .returning('mark_id')
    .execute();
  const corrections = await trx
    .deleteFrom('import_corrections')
    .where((row) => row.and({ ...key, import_id }))
    .returning(['mark_id', 'mark_before', 'mark_after'])
    .execute();
  const stored = await readStoredDay(trx, key);
  if (!stored) return;

  const linked = new Set(links.map(({ mark_id }) => mark_id));
  const marks = stored.marks.filter((mark) => !mark.imported || !linked.has(mark.id));
  const log = corrections.reduce<DayLog>(restored, { ...stored, marks });
  if (await isLeftOver(trx, key, log)) {
    await deleteDay(trx, key);
    await keepLooseNote(trx, key, log.note);
  } else if (marks.length < stored.marks.length || corrections.length > 0) {
    await saveDay(trx, key, log);
  }
}

async function datesLeft(
  db: Database,
  owner: Omit<DayKey, 'date'> & { import_id: string },
): Promise<string[]> {
  const datesIn = (table: 'statement_rows' | 'import_corrections'): Promise<{ date: string }[]> =>
    db
      .selectFrom(table)
      .select('date')
      .distinct()
      .where((row) => row.and(owner))
      .execute();
  const rows = [...(await datesIn('statement_rows')), ...(await datesIn('import_corrections'))];
  return [...new Set(rows.map(({ date }) => date))].sort();
}

/** One call works for this long, so that it is answered before any client gives up on it. */
const CALL_MS = 4000;

/**
 * Removes what an import added, and gives back what it corrected. Answers with the number of days
 * that are left for another call. An import that is unknown, or already undone, has none.
 */
export async function undoImport(
  { db, now }: Pick<Services, 'db' | 'now'>,
  key: ImportKey,
): Promise<number> {
  const { user_id, id } = key;
  const ofImport = (trx: Database, fields: Partial<Tables['imports']>): Promise<unknown> =>
    trx
      .updateTable('imports')
      .set(fields)
      .where((row) => row.and(key))
      .execute();
  const summary = await db.transaction().execute(async (trx) => {
    await lockCaller(trx, user_id);
    await ofImport(trx, { undone_at: now() });
    return findImport(trx, key);
  });
  if (!summary) return 0;

  const account = { user_id, account_id: summary.account_id };
  const dates = await datesLeft(db, { ...account, import_id: id });
  const end = performance.now() + CALL_MS;
  while (dates.length > 0 && performance.now() < end) {
    const startedAt = performance.now();
    await db.transaction().execute(async (trx) => {
      await lockCaller(trx, user_id);
      const deadline = performance.now() + BRIEF_MS;
      do await undoDay(trx, { ...account, date: dates.pop()! }, id);
      while (dates.length > 0 && performance.now() < deadline);
    });
    await restAfter(startedAt);
  }
  if (dates.length === 0) await ofImport(db, { first_date: '', last_date: '', file_name: null });
  return dates.length;
}
