import { setImmediate } from 'node:timers/promises';
import { sql, type RawBuilder } from 'kysely';
import { DAY } from '../time.ts';
import type { Database, Tables } from './tables.ts';

const BATCH = 500;

type Litter = [table: keyof Tables, key: string, isUseless: RawBuilder<unknown>];

const litterAt = (now: number): Litter[] => [
  ['tokens', 'token_hash', sql`expires_at <= ${now}`],
  ['codes', 'id', sql`expires_at <= ${now - DAY}`],
  ['channel_tokens', 'token_hash', sql`expires_at <= ${now}`],
  // Telegram repeats an update for a day at most.
  ['channel_updates', 'update_id', sql`created_at <= ${now - 2 * DAY}`],
  ['throttles', 'key', sql`resets_at <= ${now}`],
  ['mark_requests', 'user_id, date, request_id', sql`created_at <= ${now - 30 * DAY}`],
  [
    'sign_up_attempts',
    'id',
    sql`created_at <= ${now - 30 * DAY} and email not in (select email from codes)`,
  ],
];

/** Deletes what can no longer be used, in batches that let requests in between. */
export async function sweep(db: Database, now: number, signal: AbortSignal): Promise<void> {
  for (const [name, columns, isUseless] of litterAt(now)) {
    const [table, key] = [sql.table(name), sql.raw(columns)];
    const batch = sql`select ${key} from ${table} where ${isUseless} limit ${BATCH}`;
    // The condition is repeated, because PostgreSQL may have waited for a row that was renewed.
    const remove = sql`delete from ${table} where (${key}) in (${batch}) and ${isUseless}`;
    while (!signal.aborted && (await remove.execute(db)).numAffectedRows) await setImmediate();
  }
}
