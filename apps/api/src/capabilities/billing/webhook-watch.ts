import type { Database } from '../../platform/database/tables.ts';
import { MINUTE } from '../../platform/runtime/time.ts';

const LAST_EVENT = 'last_stripe_event';
/** Stripe sends an event within seconds of a payment. */
const PATIENCE = 10 * MINUTE;

export async function noteEvent(db: Database, now: number): Promise<void> {
  await db
    .insertInto('counters')
    .values({ name: LAST_EVENT, value: now })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: now }))
    .execute();
}

/**
 * Whether a card payment has gone by with no event. Nothing else would show it: payments are also
 * settled by asking Stripe, but refunds and disputes arrive only as events.
 */
export async function isWebhookSilent(db: Database, now: number): Promise<boolean> {
  const heard = await db
    .selectFrom('counters')
    .select('value')
    .where('name', '=', LAST_EVENT)
    .executeTakeFirst();
  const order = await db
    .selectFrom('orders')
    .select('created_at')
    .where('paid_at', '<=', now - PATIENCE)
    .orderBy('paid_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return order !== undefined && order.created_at > (heard?.value ?? 0);
}
