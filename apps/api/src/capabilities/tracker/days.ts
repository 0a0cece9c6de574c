import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import {
  replayDay,
  weekdayOf,
  type DateRange,
  type DaySettings,
  type Mark,
} from '@app/tracker-kit';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { TrackerDay } from './schemas.ts';

const BATCH = 32;

export type DayKey = Pick<Tables['days'], 'user_id' | 'date'>;

function toDay(row: Tables['days']): TrackerDay {
  const { date, note, revision } = row;
  const day = replayDay(row, JSON.parse(row.marks) as Mark[]);
  return Object.assign(day, { date, day: weekdayOf(date), note, revision });
}

/** Random, so that it never repeats, even on a day that was reset and planned again. */
const newRevision = (): string => randomUUID();

export async function readDay(db: Database, key: DayKey): Promise<TrackerDay | null> {
  const row = await db
    .selectFrom('days')
    .selectAll()
    .where('user_id', '=', key.user_id)
    .where('date', '=', key.date)
    .executeTakeFirst();
  return row ? toDay(row) : null;
}

/** The planned days of a span, in date order. A few are read at a time, and other calls go between. */
export async function* daysOf(
  db: Database,
  userId: string,
  { from, to }: DateRange,
): AsyncGenerator<TrackerDay> {
  const span = db
    .selectFrom('days')
    .selectAll()
    .where('user_id', '=', userId)
    .where('date', '<=', to)
    .orderBy('date')
    .limit(BATCH);
  let rows = await span.where('date', '>=', from).execute();
  for (;;) {
    for (const row of rows) yield toDay(row);
    const last = rows[BATCH - 1];
    if (!last) return;
    await setImmediate();
    rows = await span.where('date', '>', last.date).execute();
  }
}

/** The span of the last `count` planned days: of all, or of those before a date. */
export async function latestSpan(
  db: Database,
  userId: string,
  count: number,
  before?: string,
): Promise<DateRange | null> {
  const rows = await db
    .selectFrom('days')
    .select('date')
    .where('user_id', '=', userId)
    .$if(before !== undefined, (query) => query.where('date', '<', before ?? ''))
    .orderBy('date', 'desc')
    .limit(count)
    .execute();
  const [to, from] = [rows[0]?.date, rows.at(-1)?.date];
  return from && to ? { from, to } : null;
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

/** Stores the marks and the note of a day that was read under the user's lock. */
export async function saveDay(db: Database, key: DayKey, day: TrackerDay): Promise<TrackerDay> {
  const revision = newRevision();
  await db
    .updateTable('days')
    .set({ marks: JSON.stringify(day.marks), note: day.note, revision })
    .where('user_id', '=', key.user_id)
    .where('date', '=', key.date)
    .execute();
  return { ...day, revision };
}

export async function deleteDay(db: Database, key: DayKey): Promise<void> {
  await db
    .deleteFrom('days')
    .where((day) => day.and(key))
    .execute();
}
