import { randomBytes } from 'node:crypto';
import { lockCaller, lockUser, type UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { reasonOf } from '../../platform/runtime/log.ts';
import { HOUR, MINUTE } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { countHit, type Limit } from '../../platform/throttle/throttle.ts';
import { t } from './messages.ts';
import { hasBannedPast, rememberLink } from './past-links.ts';
import { recheckUser } from './roster.ts';
import { requireTelegram } from './telegram-gateway.ts';

const LIFETIME = 15 * MINUTE;
const LINKS: Limit = {
  name: 'channel-link',
  max: 20,
  window: HOUR,
  refusal: () => t('tooManyLinks'),
};

/** Whether a ban bars this Telegram account, be it of the user that it is linked to or of an earlier one. */
export async function isBarred(db: Database, telegramId: number): Promise<boolean> {
  const user = await findLinkedUser(db, telegramId);
  return Boolean(user && user.banned_at !== null) || hasBannedPast(db, telegramId);
}

export function findLinkedUser(db: Database, telegramId: number): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('telegram_id', '=', telegramId)
    .executeTakeFirst();
}

/** The bot's deep link, with a token that ties whoever opens it to this user. */
export async function createLink(services: Services, userId: string): Promise<string> {
  const { db, now, log } = services;
  const bot = await requireTelegram(services.telegram)
    .username()
    .catch((error: unknown) => {
      log('A call to Telegram failed', { reason: reasonOf(error) });
      throw new ApiError('channel_unavailable', () => t('channelUnavailable'));
    });
  const token = randomBytes(24).toString('base64url');
  await db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    await countHit(trx, now(), [LINKS, userId]);
    await trx
      .insertInto('channel_tokens')
      .values({ token_hash: sha256(token), user_id: userId, expires_at: now() + LIFETIME })
      .execute();
  });
  return `https://t.me/${bot}?start=${token}`;
}

export async function revokeLinks(trx: Database, userId: string): Promise<void> {
  await trx.deleteFrom('channel_tokens').where('user_id', '=', userId).execute();
}

/** Whoever was linked before loses their place in the channel. The user must be locked. */
export async function setLink(
  trx: Database,
  userId: string,
  telegram_id: number | null,
): Promise<void> {
  await recheckUser(trx, userId);
  await revokeLinks(trx, userId);
  await rememberLink(trx, userId);
  await trx.updateTable('users').set({ telegram_id }).where('id', '=', userId).execute();
}

export function unlink({ db }: Services, userId: string): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    await setLink(trx, userId, null);
  });
}

/** Uses up a token, in a transaction. A Telegram account belongs to one user at a time. */
export async function redeemLink(
  trx: Database,
  token: string,
  telegramId: number,
  now: number,
): Promise<'linked' | 'stale' | 'taken' | 'banned'> {
  const live = trx
    .selectFrom('channel_tokens')
    .select('user_id')
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', now);
  const owner = await live.executeTakeFirst();
  if (!owner) return 'stale';
  await lockUser(trx, owner.user_id);
  // Read again under the lock: two people may have sent it together.
  if (!(await live.executeTakeFirst())) return 'stale';

  const holder = await findLinkedUser(trx, telegramId);
  if (holder && holder.id !== owner.user_id) return 'taken';
  if (await hasBannedPast(trx, telegramId)) return 'banned';
  await setLink(trx, owner.user_id, telegramId);
  return 'linked';
}
