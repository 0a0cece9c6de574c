import { Readable } from 'node:stream';
import { readStatement } from '../billing/statement.ts';
import type { Services } from '../services.ts';
import { isoTime } from '../time.ts';
import { daysOf } from '../tracker/days.ts';
import type { TrackerDay } from '../tracker/schemas.ts';
import { readProfile } from './profiles.ts';

const ALL_TIME = { from: '0000-01-01', to: '9999-12-31' };

function dated<Row extends { created_at: number }>(rows: Row[]): object[] {
  return rows.map((row) => ({ ...row, created_at: isoTime(row.created_at) }));
}

async function readAccount(services: Services, id: string): Promise<object> {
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
  };
}

/** The days have no bound in number, so they are written as they are read, one to a line. */
async function* asJson(account: object, days: AsyncIterable<TrackerDay>): AsyncGenerator<string> {
  yield JSON.stringify(account, null, 2).replace(/\n}$/, ',\n  "days": [');
  let comma = '';
  for await (const { revision: _revision, ...day } of days) {
    yield `${comma}\n    ${JSON.stringify(day)}`;
    comma = ',';
  }
  yield '\n  ]\n}\n';
}

/** All that we keep about a user as JSON, but for secrets and passing state such as queued mail. */
export async function readOwnRecord(services: Services, id: string): Promise<Readable> {
  const json = asJson(await readAccount(services, id), daysOf(services.db, id, ALL_TIME));
  // Once the reply has begun, a failure cuts the connection and never reaches the error handler.
  return Readable.from(json).on('error', (error) =>
    services.log('A download was cut short', { reason: error.message }),
  );
}
