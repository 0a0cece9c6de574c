import { randomBytes } from 'node:crypto';
import { lockCaller } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { topicOf } from './audiences.ts';
import { t } from './messages.ts';

/** Each user's row, made now if they have none. */
export async function choicesOf(
  trx: Database,
  userIds: string[],
): Promise<Tables['mail_choices'][]> {
  await trx
    .insertInto('mail_choices')
    .values(userIds.map((user_id) => ({ user_id, token: randomBytes(24).toString('base64url') })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return trx.selectFrom('mail_choices').selectAll().where('user_id', 'in', userIds).execute();
}

export async function wantsMail(db: Database, userId: string): Promise<boolean> {
  const row = await db
    .selectFrom('mail_choices')
    .select('unsubscribed_at')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return !row?.unsubscribed_at;
}

/** A long queue may hold a mail for hours, and it must not arrive after the answer was no. */
export async function dropWaitingMail(trx: Database, userId: string): Promise<void> {
  await trx
    .deleteFrom('outbox')
    .where('topic', 'like', topicOf('%'))
    .where('about', 'in', trx.selectFrom('users').select('email').where('id', '=', userId))
    .execute();
}

async function choose(trx: Database, userId: string, byMail: boolean, now: number): Promise<void> {
  await trx
    .updateTable('mail_choices')
    .set({ unsubscribed_at: byMail ? null : now })
    .where('user_id', '=', userId)
    .execute();
  if (!byMail) await dropWaitingMail(trx, userId);
}

export function chooseOwn(
  db: Database,
  userId: string,
  byMail: boolean,
  now: number,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    await choicesOf(trx, [userId]);
    await choose(trx, userId, byMail, now);
  });
}

export async function unsubscribe(db: Database, token: string, now: number): Promise<void> {
  const row = await db
    .selectFrom('mail_choices')
    .select('user_id')
    .where('token', '=', token)
    .executeTakeFirst();
  if (!row) throw new ApiError('not_found', () => t('badLink'));
  await db.transaction().execute((trx) => choose(trx, row.user_id, false, now));
}
