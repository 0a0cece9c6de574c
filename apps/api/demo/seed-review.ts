import { addDays, dateInWeek, FIRST_ACCOUNT_ID } from '@app/tracker-kit';
import { keysOf, readStoredDay, saveDay } from '../src/capabilities/tracker/days.ts';
import { keepLooseNote } from '../src/capabilities/tracker/review/notes.ts';
import { storeFigures } from '../src/capabilities/tracker/review/store-figures.ts';
import type { Database } from '../src/platform/database/tables.ts';

const NOTES = [
  'Example note: news at 13:30 moved every pair. Wait it out next time.',
  'Example note: followed the plan, and stopped when it said to.',
  'Example note: tired, and slow to enter. Fewer trades after a late night.',
];

/** Puts a note on every sixth of a member's last days, and on the Sunday off of the week before. */
export async function seedReview(db: Database, user_id: string, today: string): Promise<void> {
  const owner = { user_id, account_id: FIRST_ACCOUNT_ID };
  const keys = (await keysOf(db, owner)).reverse();
  for (const [index, note] of NOTES.entries()) {
    const key = keys[2 + index * 6];
    const day = key && (await readStoredDay(db, key));
    if (day) await storeFigures(db, key, await saveDay(db, key, { ...day, note }));
  }
  const sunday = { ...owner, date: dateInWeek(addDays(today, -7), 'Sunday') };
  await keepLooseNote(db, sunday, 'Example note: a day off. Read last week back before Monday.');
}
