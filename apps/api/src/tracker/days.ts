import { randomBytes } from 'node:crypto';
import {
  replayDay,
  weekdayOf,
  type DateRange,
  type DaySettings,
  type Mark,
} from '@app/tracker-kit';
import { prepared } from '../database/prepared.ts';
import type { Database, Tables } from '../database/tables.ts';
import type { TrackerDay } from './schemas.ts';

export type DayKey = Pick<Tables['days'], 'user_id' | 'date'>;

function toDay({
  user_id: _owner,
  date,
  marks,
  note,
  revision,
  ...settings
}: Tables['days']): TrackerDay {
  const day = replayDay(settings, JSON.parse(marks) as Mark[]);
  return { ...day, date, day: weekdayOf(date), note, revision };
}

/** Random, so that it never repeats, even on a day that was reset and planned again. */
const newRevision = (): string => randomBytes(12).toString('base64url');

const rowOfDay = prepared((db, user: string, date: string) =>
  db.selectFrom('days').selectAll().where('user_id', '=', user).where('date', '=', date),
);

export async function readDay(db: Database, key: DayKey): Promise<TrackerDay | null> {
  const row = await rowOfDay(db, key.user_id, key.date);
  return row ? toDay(row) : null;
}

/** The planned days of a span, in date order. */
export async function readDays(
  db: Database,
  userId: string,
  { from, to }: DateRange,
): Promise<TrackerDay[]> {
  const rows = await db
    .selectFrom('days')
    .selectAll()
    .where('user_id', '=', userId)
    .where('date', '>=', from)
    .where('date', '<=', to)
    .orderBy('date')
    .execute();
  return rows.map(toDay);
}

/** Up to `count` of the latest planned days, newest first: all of them, or those before a date. */
export async function readLatestDays(
  db: Database,
  userId: string,
  count: number,
  before?: string,
): Promise<TrackerDay[]> {
  const own = db.selectFrom('days').selectAll().where('user_id', '=', userId);
  const earlier = before ? own.where('date', '<', before) : own;
  return (await earlier.orderBy('date', 'desc').limit(count).execute()).map(toDay);
}

/** Creates the day, or changes its settings. It never touches the marks. */
export async function saveSettings(
  db: Database,
  key: DayKey,
  settings: DaySettings,
): Promise<TrackerDay> {
  const changes = { ...settings, revision: newRevision() };
  const row = await db
    .insertInto('days')
    .values({ ...key, ...changes, marks: '[]', note: '' })
    .onConflict((conflict) => conflict.columns(['user_id', 'date']).doUpdateSet(changes))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toDay(row);
}

async function saveColumns(
  db: Database,
  key: DayKey,
  columns: Partial<Tables['days']>,
): Promise<TrackerDay> {
  const row = await db
    .updateTable('days')
    .set({ ...columns, revision: newRevision() })
    .where((day) => day.and(key))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toDay(row);
}

export function saveMarks(db: Database, key: DayKey, marks: Mark[]): Promise<TrackerDay> {
  return saveColumns(db, key, { marks: JSON.stringify(marks) });
}

export function saveNote(db: Database, key: DayKey, note: string): Promise<TrackerDay> {
  return saveColumns(db, key, { note });
}

export async function deleteDay(db: Database, key: DayKey): Promise<void> {
  await db
    .deleteFrom('days')
    .where((day) => day.and(key))
    .execute();
}
