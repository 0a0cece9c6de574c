import { sql, type SqlBool } from 'kysely';
import { escapeLike } from '../database/escape-like.ts';
import type { Litter } from '../database/sweep.ts';
import type { Database } from '../database/tables.ts';
import { ApiError } from '../http/api-error.ts';
import { HOUR, MINUTE, SECOND } from '../runtime/time.ts';
import type { Wording } from '../runtime/wording.ts';
import { t } from './messages.ts';

/** At most `max` hits in a window that opens with the first. */
export interface Limit {
  name: string;
  max: number;
  window: number;
  /** Opens the refusal with a sentence, such as "Too many messages." */
  refusal: Wording;
}

/** A limit and what it is counted against. A null subject is not counted. */
export type Counter = readonly [limit: Limit, subject: string | null];

/** The 429 that states the wait. */
export function tooMany(limit: Limit, wait: number): ApiError {
  const [size, unit] =
    wait > 2 * HOUR ? [HOUR, 'hour'] : wait > MINUTE ? [MINUTE, 'minute'] : [SECOND, 'second'];
  const count = Math.ceil(wait / size);
  return new ApiError(
    'rate_limited',
    () => t('tryLater', { refusal: limit.refusal(), unit, count }),
    {
      retryAfterSeconds: Math.ceil(wait / SECOND),
    },
  );
}

/**
 * Counts a hit on each counter, or throws a 429. Call it in a transaction: a refusal then counts
 * on none of them, and the rows stay locked, so that hits sent together cannot pass the limit.
 */
export async function countHit(trx: Database, now: number, ...counters: Counter[]): Promise<void> {
  for (const [limit, subject] of counters) {
    if (subject === null) continue;
    const isOver = sql`throttles.resets_at <= ${now}`;
    const { hits, resets_at } = await trx
      .insertInto('throttles')
      .values({ key: `${limit.name}:${subject}`, hits: 1, resets_at: now + limit.window })
      .onConflict((conflict) =>
        conflict.column('key').doUpdateSet({
          hits: sql`case when ${isOver} then 1 else throttles.hits + 1 end`,
          resets_at: sql`case when ${isOver} or throttles.hits = 0 then excluded.resets_at else throttles.resets_at end`,
        }),
      )
      .returning(['hits', 'resets_at'])
      .executeTakeFirstOrThrow();
    if (hits > limit.max) throw tooMany(limit, resets_at - now);
  }
}

/** How long until another hit is allowed. Zero if one is now. */
export async function lockedFor(
  db: Database,
  now: number,
  limit: Limit,
  subject: string,
): Promise<number> {
  const full = await db
    .selectFrom('throttles')
    .select('resets_at')
    .where('key', '=', `${limit.name}:${subject}`)
    .where('hits', '>=', limit.max)
    .executeTakeFirst();
  return Math.max(0, (full?.resets_at ?? 0) - now);
}

/** Takes a hit back. A guess is counted before it is checked, and forgiven if it was right. */
export async function forgiveHit(db: Database, ...counters: Counter[]): Promise<void> {
  for (const [limit, subject] of counters) {
    if (subject === null) continue;
    await db
      .updateTable('throttles')
      .set((row) => ({ hits: row('hits', '-', 1) }))
      .where('key', '=', `${limit.name}:${subject}`)
      .where('hits', '>', 0)
      .execute();
  }
}

export async function clearHits(db: Database, limit: Limit, subject: string): Promise<void> {
  await db.deleteFrom('throttles').where('key', '=', `${limit.name}:${subject}`).execute();
}

/** As `clearHits`, and for each narrower subject too, such as one device of an address. */
export async function clearHitsUnder(db: Database, limit: Limit, subject: string): Promise<void> {
  await clearHits(db, limit, subject);
  const pattern = `${escapeLike(limit.name)}:%:${escapeLike(subject)}`;
  await db
    .deleteFrom('throttles')
    .where(sql<SqlBool>`key like ${pattern} escape '!'`)
    .execute();
}

/** Erases every count against an address or an id. */
export async function forgetHits(db: Database, subject: string): Promise<void> {
  const pattern = `%:${escapeLike(subject)}`;
  await db
    .deleteFrom('throttles')
    .where(sql<SqlBool>`key like ${pattern} escape '!'`)
    .execute();
}

export const throttleLitter = (now: number): Litter[] => [
  ['throttles', 'key', sql`resets_at <= ${now}`],
];
