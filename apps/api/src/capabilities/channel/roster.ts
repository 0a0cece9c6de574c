/** Telegram cannot list a channel's members, so we keep those whom the bot admitted. */
import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { queueErrand } from './errands.ts';
import { hasBannedPast } from './past-links.ts';

export type RosterEntry = Tables['channel_roster'];

const AT_ONCE = 0;
const NO_CHANNEL_YET = 0;

/** When this Telegram account's right to be in the channel ends, or null if it has none now. */
export async function accessEnd(
  db: Database,
  telegramId: number,
  now: number,
): Promise<number | null> {
  const user = await db
    .selectFrom('users')
    .select('expires_at')
    .where('telegram_id', '=', telegramId)
    .where('banned_at', 'is', null)
    .where('expires_at', '>', now)
    .executeTakeFirst();
  return user && !(await hasBannedPast(db, telegramId)) ? user.expires_at : null;
}

export function findEntry(
  db: Database,
  channel_id: number,
  telegram_id: number,
): Promise<RosterEntry | undefined> {
  return db
    .selectFrom('channel_roster')
    .selectAll()
    .where((row) => row.and({ telegram_id, channel_id }))
    .executeTakeFirst();
}

/** Begins a stay. One who was admitted before stays marked so. */
export async function enrol(
  db: Database,
  channel_id: number,
  telegram_id: number,
  isAdmitted: boolean,
): Promise<void> {
  const stay = { check_at: AT_ONCE, revision: randomUUID(), ...(isAdmitted && { is_admitted: 1 }) };
  await db
    .insertInto('channel_roster')
    .values({ telegram_id, channel_id, is_admitted: 0, ...stay })
    .onConflict((conflict) => conflict.columns(['telegram_id', 'channel_id']).doUpdateSet(stay))
    .execute();
}

/** Ends this stay. Returns false if it is over already, or a later one has begun. */
export async function strikeOff(
  db: Database,
  { telegram_id, revision }: RosterEntry,
): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('channel_roster')
    .where((row) => row.and({ telegram_id, revision }))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}

/** The same, unless a removal is queued: that ends the stay itself, and tells the member. */
export async function strikeOffLeaver(
  db: Database,
  { telegram_id, revision }: RosterEntry,
): Promise<void> {
  await db
    .deleteFrom('channel_roster')
    .where((row) => row.and({ telegram_id, revision }))
    .where('check_at', 'is not', null)
    .execute();
}

/** Has an entry looked at again, after its queued removal turned out not to be needed. */
export async function reprieve(db: Database, telegramId: number): Promise<void> {
  await db
    .updateTable('channel_roster')
    .set({ check_at: AT_ONCE })
    .where('telegram_id', '=', telegramId)
    .execute();
}

/** The bot can no longer remove them from a former channel, so nothing needs their id there. */
export async function forgetElsewhere(
  db: Database,
  channelId: number,
  telegramId: number,
): Promise<void> {
  await db
    .deleteFrom('channel_roster')
    .where('telegram_id', '=', telegramId)
    .where('channel_id', '!=', channelId)
    .execute();
}

/** Call it in every transaction that may shorten a user's access, while they are still linked. */
export async function recheckUser(trx: Database, userId: string): Promise<void> {
  await trx
    .updateTable('channel_roster')
    .set({ check_at: AT_ONCE })
    .where(
      'telegram_id',
      '=',
      trx.selectFrom('users').select('telegram_id').where('id', '=', userId),
    )
    .where('check_at', 'is not', null)
    .execute();
}

/** After a ban, for a Telegram account that has gone on to another user. */
export async function recheckPastLinks(trx: Database, userId: string): Promise<void> {
  await trx
    .updateTable('channel_roster')
    .set({ check_at: AT_ONCE })
    .where(
      'telegram_id',
      'in',
      trx.selectFrom('channel_past_links').select('telegram_id').where('user_id', '=', userId),
    )
    .where('check_at', 'is not', null)
    .execute();
}

/** Queues the removal of each entry that is due and has no access, and puts the others off. */
export async function reviewRoster(
  db: Database,
  channel_id: number,
  now: number,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const due = await db
      .selectFrom('channel_roster')
      .select(['telegram_id', 'check_at'])
      .where('channel_id', '=', channel_id)
      .where('check_at', '<=', now)
      .orderBy('check_at')
      .limit(1)
      .executeTakeFirst();
    if (!due) return;
    const { telegram_id } = due;
    await db.transaction().execute(async (trx) => {
      const entry = trx
        .updateTable('channel_roster')
        .where((row) => row.and({ telegram_id, channel_id }));
      // Locks the entry before the user is read, so a ban that lands meanwhile marks it due again.
      const claimed = await entry
        .set({ check_at: null })
        .where('check_at', '<=', now)
        .returning('telegram_id')
        .executeTakeFirst();
      if (!claimed) return;
      const check_at = await accessEnd(trx, telegram_id, now);
      // One whose access was cut short, as by a ban, goes ahead of those whose plans ran out.
      const rank = due.check_at === AT_ONCE ? -1 : 0;
      if (check_at === null) await queueErrand(trx, { action: 'remove', telegram_id }, now, rank);
      else await entry.set({ check_at }).execute();
    });
    // SQLite answers without waiting, so a long run would otherwise keep requests out.
    await setImmediate();
  }
}

/**
 * Links a member who moved in to the Telegram account that is already in the channel, and puts it
 * on the roster. The user must be locked. `taken`: it is another's or barred, or they have linked another.
 */
export async function adoptTelegramId(
  trx: Database,
  channelId: number | undefined,
  userId: string,
  telegram_id: number,
): Promise<'linked' | 'taken'> {
  const linked = await trx
    .selectFrom('users')
    .select(['id', 'telegram_id'])
    .where((user) => user('id', '=', userId).or('telegram_id', '=', telegram_id))
    .where('telegram_id', 'is not', null)
    .execute();
  if (linked.some((user) => user.id !== userId || user.telegram_id !== telegram_id)) return 'taken';
  if (await hasBannedPast(trx, telegram_id)) return 'taken';
  await trx.updateTable('users').set({ telegram_id }).where('id', '=', userId).execute();
  await enrol(trx, channelId ?? NO_CHANNEL_YET, telegram_id, true);
  return 'linked';
}

/** Gives the channel those who moved in before it was set up. */
export async function claimWaitingEntries(db: Database, channel_id: number): Promise<void> {
  const roster = db.selectFrom('channel_roster').select('telegram_id');
  if (!(await roster.where('channel_id', '=', NO_CHANNEL_YET).limit(1).executeTakeFirst())) return;
  await db.transaction().execute(async (trx) => {
    await trx
      .updateTable('channel_roster')
      .set({ channel_id })
      .where('channel_id', '=', NO_CHANNEL_YET)
      .where('telegram_id', 'not in', roster.where('channel_id', '=', channel_id))
      .execute();
    await trx.deleteFrom('channel_roster').where('channel_id', '=', NO_CHANNEL_YET).execute();
  });
}
