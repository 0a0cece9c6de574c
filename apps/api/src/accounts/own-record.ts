import { readStatement } from '../billing/statement.ts';
import type { Services } from '../services.ts';
import { isoTime } from '../time.ts';
import { readDays } from '../tracker/days.ts';
import { readProfile } from './profiles.ts';

const ALL_TIME = { from: '0000-01-01', to: '9999-12-31' };

function dated<Row extends { created_at: number }>(rows: Row[]): object[] {
  return rows.map((row) => ({ ...row, created_at: isoTime(row.created_at) }));
}

/** All that we keep about a user, but for secrets and passing state such as queued mail. */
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
  const checkouts = await db
    .selectFrom('orders')
    .select([
      'id',
      'plan_name',
      'days',
      'price as amount',
      'currency',
      'status',
      'session_id',
      'created_at',
    ])
    .where('user_id', '=', id)
    .where('status', 'not in', ['paid', 'processing'])
    .orderBy('created_at')
    .execute();
  const actions = await db
    .selectFrom('audit_log')
    .select(['summary', 'reason', 'created_at'])
    .where('user_id', '=', id)
    .orderBy('position')
    .execute();
  const days = await readDays(db, id, ALL_TIME);
  return {
    exported_at: isoTime(now),
    account: { ...(await readProfile(services, id)), joined_at: isoTime(created_at), telegram_id },
    ...(await readStatement(db, id, now)),
    unpaid_checkouts: dated(checkouts),
    staff_actions: dated(
      actions.map((action) => ({
        ...action,
        summary: action.summary.replace('{user}', () => email),
      })),
    ),
    contact_messages: dated(messages),
    days: days.map(({ revision: _revision, ...day }) => day),
  };
}
