import { setImmediate } from 'node:timers/promises';
import { addDays, type DateRange, type Fault } from '@app/tracker-kit';
import { sql } from 'kysely';
import { foldForSearch } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { MAX_HISTORY_DAYS } from '../schemas.ts';
import type { DayKey } from '../tables.ts';

type Owner = Omit<DayKey, 'date'>;

export interface Note {
  date: string;
  note: string;
}

const PAGE = 50;
const READ_AT_ONCE = 200;
const NOTE_COLUMNS = ['user_id', 'account_id', 'date', 'note'] as const;

/** Removes the note on a date with no plan, and returns it. */
export async function takeLooseNote(trx: Database, key: DayKey): Promise<string> {
  const row = await trx
    .deleteFrom('loose_notes')
    .where((note) => note.and(key))
    .returning('note')
    .executeTakeFirst();
  return row?.note ?? '';
}

/** Leaves a note on a date that has neither a plan nor a note. */
export async function keepLooseNote(trx: Database, key: DayKey, note: string): Promise<void> {
  if (note === '') return;
  await trx
    .insertInto('loose_notes')
    .values({ ...key, note })
    .execute();
}

/** Applies a change of note to a date with no plan, under the user's lock. Null unless it is refused. */
export async function changeLooseNote(
  trx: Database,
  key: DayKey,
  { note, replaces }: { note: string; replaces?: string | null | undefined },
): Promise<Fault | null> {
  const held = await takeLooseNote(trx, key);
  const isUnseen = replaces != null && held !== replaces && held !== note;
  await keepLooseNote(trx, key, isUnseen ? held : note);
  return isUnseen ? { code: 'note_changed' } : null;
}

/** Newest first, whether or not their dates have a plan. */
function notesOf(
  db: Database,
  owner: Owner,
  { from, to }: DateRange,
  limit: number,
): Promise<Note[]> {
  return db
    .selectFrom((tables) =>
      tables
        .selectFrom('days')
        .select(NOTE_COLUMNS)
        .unionAll(tables.selectFrom('loose_notes').select(NOTE_COLUMNS))
        .as('notes'),
    )
    .select(['date', 'note'])
    .where((row) => row.and(owner))
    .where((row) => row.between('date', from, to))
    .where('note', '!=', '')
    .orderBy('date', 'desc')
    .limit(limit)
    .execute();
}

export async function notedDates(db: Database, owner: Owner, span: DateRange): Promise<string[]> {
  return (await notesOf(db, owner, span, MAX_HISTORY_DAYS)).map(({ date }) => date).reverse();
}

/** A page of the notes that hold every word of `search`, whatever the case and accents. */
export async function findNotes(
  db: Database,
  owner: Owner,
  { from, to, search = '' }: DateRange & { search?: string | undefined },
): Promise<{ notes: Note[]; next: string | null }> {
  const words = foldForSearch(search).split(' ');
  const found: Note[] = [];
  let rows = await notesOf(db, owner, { from, to }, READ_AT_ONCE);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    for (const row of rows) {
      const text = foldForSearch(row.note);
      if (words.every((word) => text.includes(word))) found.push(row);
    }
    if (found.length > PAGE || rows.length < READ_AT_ONCE) break;
    await setImmediate();
    rows = await notesOf(db, owner, { from, to: addDays(last.date, -1) }, READ_AT_ONCE);
  }
  return { notes: found.slice(0, PAGE), next: found[PAGE]?.date ?? null };
}

/** Every note of a user's on a date with no plan, for the downloaded record. */
export async function* looseNotes(db: Database, user_id: string): AsyncGenerator<object> {
  const inOrder = db
    .selectFrom('loose_notes')
    .select(['account_id', 'date', 'note'])
    .where('user_id', '=', user_id)
    .orderBy('account_id')
    .orderBy('date')
    .limit(READ_AT_ONCE);
  let rows = await inOrder.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield* rows;
    await setImmediate();
    const isLater = sql<boolean>`(account_id, date) > (${last.account_id}, ${last.date})`;
    rows = await inOrder.where(isLater).execute();
  }
}
