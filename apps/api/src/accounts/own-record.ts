import { readStatement } from '../billing/statement.ts';
import type { Services } from '../services.ts';
import { isoTime } from '../time.ts';
import { readDays } from '../tracker/days.ts';
import { readProfile } from './profiles.ts';

const ALL_TIME = { from: '0000-01-01', to: '9999-12-31' };

/** All that we hold about a user, but for their password and tokens. */
export async function readOwnRecord(services: Services, id: string): Promise<object> {
  const { db } = services;
  const now = services.now();
  const { email, telegram_id, created_at } = await db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const messages = await db
    .selectFrom('contact_messages')
    .select(['name', 'message', 'created_at'])
    .where('email', '=', email)
    .orderBy('created_at')
    .execute();
  const days = await readDays(db, id, ALL_TIME);
  return {
    exported_at: isoTime(now),
    account: { ...(await readProfile(services, id)), joined_at: isoTime(created_at), telegram_id },
    ...(await readStatement(db, id, now)),
    contact_messages: messages.map((sent) => ({ ...sent, created_at: isoTime(sent.created_at) })),
    days: days.map(({ revision: _revision, ...day }) => day),
  };
}
