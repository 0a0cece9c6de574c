/** A ban also holds for each Telegram account that the member had linked before it. */
import type { Database } from '../../platform/database/tables.ts';

export async function rememberLink(trx: Database, user_id: string): Promise<void> {
  const { telegram_id } = await trx
    .selectFrom('users')
    .select('telegram_id')
    .where('id', '=', user_id)
    .executeTakeFirstOrThrow();
  if (telegram_id === null) return;
  await trx
    .insertInto('channel_past_links')
    .values({ telegram_id, user_id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function pastLinksOf(db: Database, userId: string): Promise<number[]> {
  const links = await db
    .selectFrom('channel_past_links')
    .select('telegram_id')
    .where('user_id', '=', userId)
    .orderBy('telegram_id')
    .execute();
  return links.map(({ telegram_id }) => telegram_id);
}

export async function forgetPastLinks(trx: Database, userId: string): Promise<void> {
  await trx.deleteFrom('channel_past_links').where('user_id', '=', userId).execute();
}

/** Whether this Telegram account was once linked to a user who is banned now. */
export async function hasBannedPast(db: Database, telegramId: number): Promise<boolean> {
  const banned = await db
    .selectFrom('channel_past_links')
    .innerJoin('users', 'users.id', 'channel_past_links.user_id')
    .select('users.id')
    .where('channel_past_links.telegram_id', '=', telegramId)
    .where('users.banned_at', 'is not', null)
    .executeTakeFirst();
  return banned !== undefined;
}
