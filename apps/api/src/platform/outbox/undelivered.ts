import { sql } from 'kysely';
import type { Litter } from '../database/sweep.ts';
import type { Database, Tables } from '../database/tables.ts';
import { DAY } from '../runtime/time.ts';
import type { Mail } from './mailer.ts';

type Item = Tables['outbox'];

/** Mail servers give up after about as long. */
const PATIENCE = 3 * DAY;
/** So that a mail which only waited for a stopped server still gets its chances. */
const FEWEST_TRIES = 5;
const KEPT = 30 * DAY;

export const hasWaitedTooLong = (item: Item, now: number): boolean =>
  item.attempts >= FEWEST_TRIES && now - item.created_at >= PATIENCE;

/**
 * Keeps a mail that is no longer tried, for an owner to see. The text of one with a last date is
 * not kept: it holds a code, or would be untrue by the time it was retried.
 */
export async function keepUndelivered(trx: Database, item: Item, now: number): Promise<void> {
  const { id, about, attempts, last_error, created_at } = item;
  await trx
    .insertInto('undelivered_mail')
    .values({
      id,
      recipient: (JSON.parse(item.payload) as Mail).to,
      about,
      payload: item.expires_at === null ? item.payload : null,
      attempts,
      last_error: last_error ?? '',
      created_at,
      stopped_at: now,
    })
    .execute();
}

export const undeliveredLitter = (now: number): Litter[] => [
  ['undelivered_mail', 'id', sql`stopped_at <= ${now - KEPT}`],
];
