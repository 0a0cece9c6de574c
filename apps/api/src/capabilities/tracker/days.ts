import { randomUUID } from 'node:crypto';
import {
  deriveDay,
  pinMarks,
  settingsIn,
  weekdayOf,
  type DateRange,
  type DayLog,
  type EarlierPlan,
  type RecordedMark,
} from '@app/tracker-kit';
import type { Database } from '../../platform/database/tables.ts';
import { restAfter } from '../../platform/runtime/turns.ts';
import { word, type Word } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import type { TrackerDay } from './day-schemas.ts';
import { takeLooseNote } from './review/notes.ts';
import { LONG_DAY_MARKS, storeFigures } from './review/store-figures.ts';
import type { DayKey } from './tables.ts';
import { writeTotals } from './totals.ts';

export type AccountKey = Omit<DayKey, 'date'>;

export type StoredDay = DayLog & { revision: string };

/**
 * The day with all that follows from it, as a reply carries it.
 * @param say Words its `session_message`. To do so later would take a second replay of the day.
 */
export function toDay(
  { account_id, date }: DayKey,
  stored: StoredDay,
  say: Word = word,
): TrackerDay {
  const { revision } = stored;
  return Object.assign(
    say(() => deriveDay(stored)),
    { account_id, date, day: weekdayOf(date), revision },
  );
}

export async function readStoredDay(db: Database, key: DayKey): Promise<StoredDay | null> {
  const row = await db
    .selectFrom('days')
    .selectAll()
    .select((days) =>
      days
        .selectFrom('imported_days')
        .select('plan')
        .where((day) => day.and(key))
        .as('borrowed_plan'),
    )
    .where((day) => day.and(key))
    .executeTakeFirst();
  if (!row) return null;
  const settings = settingsIn({
    ...row,
    method: row.method ?? undefined,
    max_steps: row.max_steps ?? undefined,
    wins_needed: row.wins_needed ?? undefined,
    stake_step: row.stake_step ?? undefined,
  });
  const marks = JSON.parse(row.marks) as RecordedMark[];
  return Object.assign(settings, {
    earlier_plans: JSON.parse(row.earlier_plans) as EarlierPlan[],
    marks: marks.every((mark) => mark.id) ? marks : pinMarks(settings, marks),
    note: row.note,
    revision: row.revision,
    ...(row.borrowed_plan !== null && { imported: true }),
  });
}

export async function readDay(db: Database, key: DayKey, say?: Word): Promise<TrackerDay | null> {
  const stored = await readStoredDay(db, key);
  return stored && toDay(key, stored, say);
}

/** Stores a day that was read under the user's lock, or a new one. */
export async function saveDay(
  db: Database,
  key: DayKey,
  log: DayLog,
  say?: Word,
): Promise<TrackerDay> {
  // Random, so that it never repeats, even on a day that was reset and planned again.
  const revision = randomUUID();
  const day = toDay(key, { ...log, revision }, say);
  const columns = {
    ...settingsIn(log),
    method: log.method ?? null,
    max_steps: log.max_steps ?? null,
    wins_needed: log.wins_needed ?? null,
    stake_step: log.stake_step ?? null,
    revision,
    totals: writeTotals(day),
    note: log.note,
    earlier_plans: JSON.stringify(log.earlier_plans),
    marks: JSON.stringify(log.marks),
  };
  const updated = await db
    .updateTable('days')
    .set(columns)
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (updated.numUpdatedRows === 0n) {
    const looseNote = await takeLooseNote(db, key);
    day.note ||= looseNote;
    await db
      .insertInto('days')
      .values({ ...key, ...columns, note: day.note })
      .execute();
  }
  if (day.marks.length >= LONG_DAY_MARKS) await storeFigures(db, key, day);
  return day;
}

export async function deleteDay(db: Database, key: DayKey): Promise<void> {
  for (const table of ['days', 'imported_days', 'statement_rows', 'import_corrections'] as const) {
    await db
      .deleteFrom(table)
      .where((row) => row.and(key))
      .execute();
  }
}

/** The last planned date before this one. */
export async function dateBefore(
  db: Database,
  { date, ...account }: DayKey,
): Promise<string | null> {
  const row = await db
    .selectFrom('days')
    .select('date')
    .where((day) => day.and(account))
    .where('date', '<', date)
    .orderBy('date', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.date ?? null;
}

/** The planned days of one account or of all, in order of account and date. */
export function keysOf(
  db: Database,
  owner: AccountKey | Pick<DayKey, 'user_id'>,
  span?: DateRange,
): Promise<DayKey[]> {
  const all = db
    .selectFrom('days')
    .select(['user_id', 'account_id', 'date'])
    .where((day) => day.and(owner))
    .orderBy('account_id')
    .orderBy('date');
  return (span ? all.where('date', '>=', span.from).where('date', '<=', span.to) : all).execute();
}

/** Reads each day in a turn of its owner's, so never call it from inside one. */
export async function* readDays(
  { db, turns }: Services,
  keys: readonly DayKey[],
  say?: Word,
): AsyncGenerator<TrackerDay> {
  for (const key of keys) {
    const day = await turns.take(key.user_id, () => readDay(db, key, say));
    if (day) yield day;
  }
}

/**
 * Reads each day with a rest after it, but outside its owner's line: for an export, which is dropped
 * if it stalls, and which the owner's marks need not wait for.
 */
export async function* readDaysOutOfTurn(
  db: Database,
  keys: readonly DayKey[],
): AsyncGenerator<TrackerDay> {
  for (const key of keys) {
    const startedAt = performance.now();
    const day = await readDay(db, key);
    if (day) yield day;
    await restAfter(startedAt);
  }
}
