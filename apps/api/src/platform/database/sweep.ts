import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import type { Database, Tables } from './tables.ts';

const BATCH = 500;

/** Rows that can no longer be used. `key` lists the columns that name one. */
export type Litter = [table: keyof Tables, key: string, isUseless: RawBuilder<unknown>];

/** Deletes what can no longer be used, in batches that let requests in between. */
export async function sweep(db: Database, litter: Litter[], signal: AbortSignal): Promise<void> {
  for (const [name, columns, isUseless] of litter) {
    const [table, key] = [sql.table(name), sql.raw(columns)];
    const batch = sql`select ${key} from ${table} where ${isUseless} limit ${BATCH}`;
    // The condition is repeated, because PostgreSQL may have waited for a row that was renewed.
    const remove = sql`delete from ${table} where (${key}) in (${batch}) and ${isUseless}`;
    while (!signal.aborted && (await remove.execute(db)).numAffectedRows) await setImmediate();
  }
}
