import type { z } from 'zod';
import { readProfile } from '../accounts/profiles.ts';
import { revokeTokensOf } from '../accounts/tokens.ts';
import { findUser, isAdmin, lockUser, type UserRow } from '../accounts/users.ts';
import { recheckOrders } from '../billing/orders.ts';
import { readCurrency } from '../billing/plans.ts';
import { withdrawReminders } from '../billing/reminders.ts';
import { readStatement } from '../billing/statement.ts';
import { revokeLinks } from '../channel/links.ts';
import { recheckUser } from '../channel/roster.ts';
import type { Config } from '../config.ts';
import type { Database } from '../database/tables.ts';
import { ApiError, invalid } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { isoTime } from '../time.ts';
import type { Change } from './audit.ts';
import type { banRequest, Member } from './schemas.ts';

type BanRequest = z.output<typeof banRequest>;

async function requireUser(db: Database, email: string): Promise<UserRow> {
  const user = await findUser(db, email);
  if (!user) throw invalid({ email: 'Email does not belong to any user.' });
  return user;
}

/** Read again under the lock, because the account may have been deleted while we waited for it. */
export async function lockUserByEmail(trx: Database, email: string): Promise<UserRow> {
  await lockUser(trx, (await requireUser(trx, email)).id);
  return requireUser(trx, email);
}

export async function readMember(services: Services, email: string): Promise<Member> {
  const { db, now } = services;
  const { id, created_at, telegram_id } = await requireUser(db, email);
  return {
    user: await readProfile(services, id),
    joined_at: isoTime(created_at),
    telegram_id,
    currency: await readCurrency(db),
    ...(await readStatement(db, id, now())),
  };
}

/** Their Telegram account stays linked, so that it cannot come back under a new address. */
export function ban(config: Config, { email, reason }: BanRequest): Change {
  return async (trx, now) => {
    const { id, banned_at, ban_reason } = await lockUserByEmail(trx, email);
    if (isAdmin(config, email)) throw new ApiError('admin_protected', 'An admin cannot be banned.');
    if (ban_reason === reason) return null;
    await trx
      .updateTable('users')
      .set({ banned_at: banned_at ?? now, ban_reason: reason })
      .where('id', '=', id)
      .execute();
    await revokeTokensOf(trx, id);
    await revokeLinks(trx, id);
    await withdrawReminders(trx, id);
    await recheckUser(trx, id);
    await recheckOrders(trx, id, now);
    return { area: 'users', summary: 'Banned {user}.', user_id: id, reason };
  };
}

export function unban({ email, reason }: BanRequest): Change {
  return async (trx) => {
    const { id, banned_at } = await lockUserByEmail(trx, email);
    if (banned_at === null) return null;
    await trx
      .updateTable('users')
      .set({ banned_at: null, ban_reason: null })
      .where('id', '=', id)
      .execute();
    return { area: 'users', summary: 'Lifted the ban on {user}.', user_id: id, reason };
  };
}
