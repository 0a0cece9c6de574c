import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';

/**
 * Numbers a question to Stripe before it is asked. Of two answers that cross on their way to the
 * database, the one with the higher number was asked later, and is the one to keep.
 */
export async function nextReading(db: Database): Promise<number> {
  const { value } = await db
    .insertInto('counters')
    .values({ name: 'stripe_readings', value: 1 })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ value: sql`counters.value + 1` }),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
