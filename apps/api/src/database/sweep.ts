import { DAY } from '../time.ts';
import type { Database } from './tables.ts';

/** Deletes what can no longer be used. Every instance may run it: a second run finds nothing. */
export async function sweep(db: Database, now: number): Promise<void> {
  await db.deleteFrom('tokens').where('expires_at', '<=', now).execute();
  await db
    .deleteFrom('codes')
    .where('expires_at', '<=', now - DAY)
    .execute();
  await db.deleteFrom('channel_tokens').where('expires_at', '<=', now).execute();
  // Telegram repeats an update for a day at most.
  await db
    .deleteFrom('channel_updates')
    .where('created_at', '<=', now - 2 * DAY)
    .execute();
  await db.deleteFrom('throttles').where('resets_at', '<=', now).execute();
  await db
    .deleteFrom('mark_requests')
    .where('created_at', '<=', now - 30 * DAY)
    .execute();
  await db
    .deleteFrom('sign_up_attempts')
    .where('created_at', '<=', now - 30 * DAY)
    .where('email', 'not in', db.selectFrom('codes').select('email'))
    .execute();
}
