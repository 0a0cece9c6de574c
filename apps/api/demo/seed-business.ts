import { randomUUID } from 'node:crypto';
import { findUser } from '../src/accounts/users.ts';
import { applyChange, type Change } from '../src/platform/audit/audit.ts';
import { grantDays, grantPlan } from '../src/capabilities/billing/grants.ts';
import { handleMessage } from '../src/capabilities/content/inbox.ts';
import { ban } from '../src/across/members.ts';
import { recordPayment, recordRefund } from '../src/capabilities/billing/payments.ts';
import { findPlan } from '../src/capabilities/billing/plans.ts';
import type { Services } from '../src/platform/services.ts';
import { DAY, HOUR } from '../src/platform/runtime/time.ts';

const MESSAGES = [
  ['trader03', 'Sample Trader 03', 'I paid in crypto. The transaction id is sample-tx-0001.', 30],
  ['visitor', 'Sample Visitor', 'Which broker are the signals for?', 20],
  ['trader08', 'Sample Trader 08', 'My trial has ended. Can I still download my record?', 3],
] as const;

const addressOf = (name: string): string => `${name}@example.com`;

async function idOf({ db }: Services, email: string): Promise<string> {
  const user = await findUser(db, email);
  if (!user) throw new Error(`${email} is not registered.`);
  return user.id;
}

/** A card payment, through the same fulfilment as a real one. Returns the payment's id. */
export async function seedPurchase(
  services: Services,
  email: string,
  slug: string,
): Promise<string> {
  const { name, days, price } = await findPlan(services.db, slug);
  const order = await services.db
    .insertInto('orders')
    .values({
      id: randomUUID(),
      user_id: await idOf(services, email),
      plan_slug: slug,
      plan_name: name,
      days,
      price,
      currency: 'usd',
      renews: 0,
      is_renewal: 0,
      status: 'open',
      created_at: services.now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const paymentId = `pi_sample_${order.id.slice(0, 8)}`;
  await recordPayment(services, paymentId, order);
  return paymentId;
}

/** The last few days of running the site: messages, a crypto payment, a refund and a ban. */
export async function seedBusiness(services: Services, admin: string): Promise<void> {
  const { db } = services;
  const now = services.now();
  const before = (span: number): Services => ({ ...services, now: () => now - span });
  const adminId = await idOf(services, admin);
  const act = (hoursAgo: number, change: Change): Promise<void> =>
    applyChange(before(hoursAgo * HOUR), adminId, change);

  await db
    .insertInto('contact_messages')
    .values(
      MESSAGES.map(([sender, name, message, hoursAgo]) => ({
        id: `sample-${sender}`,
        email: addressOf(sender),
        name,
        message,
        created_at: now - hoursAgo * HOUR,
      })),
    )
    .execute();

  const refunded = await seedPurchase(before(3 * DAY), addressOf('trader13'), 'monthly');
  await recordRefund(before(2 * DAY), refunded, { amount: 4900, isFull: true });
  const crypto = {
    email: addressOf('trader03'),
    days: 30,
    reference: 'sample-tx-0001',
    amount: 4900,
  };
  await act(28, grantDays(services, crypto));
  await act(27, handleMessage({ id: 'sample-trader03', is_handled: true }));
  await act(9, grantPlan(services, adminId, { email: addressOf('trader18'), plan_id: 'trial' }));
  await act(
    2,
    ban(services, { email: addressOf('trader07'), reason: 'Shared signals in another group.' }),
  );
}
