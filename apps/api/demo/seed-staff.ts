import { randomUUID } from 'node:crypto';
import { HOUR } from '../src/platform/runtime/time.ts';
import type { Services } from '../src/platform/services.ts';

/** Two of the example traders. They sign in with the demo's password, as everyone does. */
export const DEMO_STAFF = { support: 'trader26@example.com', desk: 'trader27@example.com' };

/** The other two roles, an answered message, and a mail that could not be delivered. */
export async function seedStaff({ db, now }: Services): Promise<void> {
  const appoint = (staff_role: keyof typeof DEMO_STAFF): Promise<{ id: string }> =>
    db
      .updateTable('users')
      .set({ staff_role })
      .where('email', '=', DEMO_STAFF[staff_role])
      .returning('id')
      .executeTakeFirstOrThrow();
  const support = await appoint('support');
  await appoint('desk');

  await db
    .insertInto('contact_replies')
    .values({
      message_id: 'sample-trader03',
      position: 0,
      staff_id: support.id,
      text: 'Thank you. We found the payment, and have added 30 days.',
      created_at: now() - 27 * HOUR,
    })
    .execute();

  const to = 'trader12@example.com';
  await db
    .insertInto('undelivered_mail')
    .values({
      id: randomUUID(),
      recipient: to,
      about: to,
      payload: JSON.stringify({ to, subject: 'An example receipt', text: 'This is an example.' }),
      attempts: 1,
      last_error: '552 5.2.2 Mailbox full',
      created_at: now() - 5 * HOUR,
      stopped_at: now() - 5 * HOUR,
    })
    .execute();
}
