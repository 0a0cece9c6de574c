import { sql } from 'kysely';
import type { Database } from '../database/tables.ts';
import { MINUTE, SECOND } from '../runtime/time.ts';

/** A sender wakes this often, so it may use the room that has built up meanwhile. */
const BURST = 5 * SECOND;

/** Takes room for one send, if there is any. The pace holds for all instances together. */
export async function takeRoom(
  db: Database,
  name: string,
  perMinute: number,
  now: number,
): Promise<boolean> {
  const spacing = Math.ceil(MINUTE / perMinute);
  // The counter holds the time up to which the sends so far have used the room.
  const taken = await db
    .insertInto('counters')
    .values({ name, value: now + spacing })
    .onConflict((conflict) =>
      conflict
        .column('name')
        .doUpdateSet({
          value: sql`case when counters.value > ${now} then counters.value + ${spacing} else excluded.value end`,
        })
        .where('counters.value', '<', now + BURST),
    )
    .returning('value')
    .executeTakeFirst();
  return taken !== undefined;
}
