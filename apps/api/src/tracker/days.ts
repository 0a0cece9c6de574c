import { randomBytes } from 'node:crypto';
import {
  replayDay,
  weekdayOf,
  type DateRange,
  type DaySettings,
  type Mark,
} from '@app/tracker-kit';
import type { Database, Tables } from '../database/tables.ts';
import type { TrackerDay } from './schemas.ts';

export type DayKey = Pick<Tables['days'], 'user_id' | 'date'>;

function toDay({
  user_id: _owner,
  date,
  marks,
  revision,
  ...settings
}: Tables['days']): TrackerDay {
  const day = replayDay(settings, JSON.parse(marks) as Mark[]);
  return { ...day, date, day: weekdayOf(date), revision };
}

/** Random, so that it never repeats, even on a day that was reset and planned again. */
const newRevision = (): string => randomBytes(12).toString('base64url');

export async function readDay(db: Database, key: DayKey): Promise<TrackerDay | null> {
  const row = await db
    .selectFrom('days')
    .selectAll()
    .where((day) => day.and(key))
    .executeTakeFirst();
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

/** Creates the day, or changes its settings. It never touches the marks. */
export async function saveSettings(
  db: Database,
  key: DayKey,
  settings: DaySettings,
): Promise<TrackerDay> {
  const changes = { ...settings, revision: newRevision() };
  const row = await db
    .insertInto('days')
    .values({ ...key, ...changes, marks: '[]' })
    .onConflict((conflict) => conflict.columns(['user_id', 'date']).doUpdateSet(changes))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toDay(row);
}

export async function saveMarks(db: Database, key: DayKey, marks: Mark[]): Promise<TrackerDay> {
  const row = await db
    .updateTable('days')
    .set({ marks: JSON.stringify(marks), revision: newRevision() })
    .where((day) => day.and(key))
    .returningAll()
    .executeTakeFirstOrThrow();
  return toDay(row);
}

export async function deleteDay(db: Database, key: DayKey): Promise<void> {
  await db
    .deleteFrom('days')
    .where((day) => day.and(key))
    .execute();
}
