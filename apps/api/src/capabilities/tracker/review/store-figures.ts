import { figuresOf, type DayLog } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import type { DayKey } from '../tables.ts';

/** A shorter day is quick to replay when it is reviewed, which spares most marks a second write. */
export const LONG_DAY_MARKS = 40;

/** Call it under the user's lock, with the day as it is stored. */
export async function storeFigures(
  trx: Database,
  key: DayKey,
  day: DayLog & { revision: string },
): Promise<void> {
  const columns = { revision: day.revision, figures: JSON.stringify(figuresOf(day)) };
  await trx
    .insertInto('day_reviews')
    .values({ ...key, ...columns })
    .onConflict((same) => same.columns(['user_id', 'account_id', 'date']).doUpdateSet(columns))
    .execute();
}
