/** Our copy of each Stripe subscription. Every change to one is made under its user's lock. */
import type { Stripe } from 'stripe';
import { lockUser } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY, HOUR, SECOND } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { isRenewing, readSubscriptions, type Subscription } from './grace.ts';
import { refreshAccess } from './ledger.ts';
import { idOf } from './stripe-gateway.ts';

/** What names a subscription of ours, in an invoice or in the subscription itself. */
export interface Origin {
  id: string;
  customer_id: string | null;
  /** The checkout that opened it. */
  order: Tables['orders'];
}

/** Null for a subscription that this site did not sell. Metadata can be edited at Stripe, so our copy comes first. */
export async function findOrigin(
  db: Database,
  id: string,
  customer: Stripe.Invoice['customer'] | undefined,
  metadata: Stripe.Metadata | null | undefined,
): Promise<Origin | null> {
  const stored = await db
    .selectFrom('subscriptions')
    .select('order_id')
    .where('id', '=', id)
    .executeTakeFirst();
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where((row) => row.and({ id: stored?.order_id ?? metadata?.order_id ?? '', renews: 1 }))
    .executeTakeFirst();
  return order ? { id, customer_id: idOf(customer ?? null), order } : null;
}

/** Whichever news of a subscription comes first creates it. */
export async function lockSubscription(
  trx: Database,
  { id, customer_id, order }: Origin,
  now: number,
): Promise<Subscription> {
  const { user_id, plan_slug, plan_name, days, price, currency } = order;
  const user = await lockUser(trx, user_id);
  const { status } = await trx
    .selectFrom('orders')
    .select('status')
    .where('id', '=', order.id)
    .executeTakeFirstOrThrow();
  const isUnwanted = user.banned_at !== null || user.deleted_at !== null || status === 'failed';
  const terms = { user_id, plan_slug, plan_name, days, price, currency };
  await trx
    .insertInto('subscriptions')
    .values({
      ...terms,
      id,
      customer_id,
      order_id: order.id,
      status: 'active',
      paid_until: order.first_charge_at,
      must_cancel: Number(isUnwanted),
      reading: 0,
      check_at: now,
      created_at: order.created_at,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return trx.selectFrom('subscriptions').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Has the schedule cancel these at Stripe, since a transaction cannot wait on the network. */
export async function stopSubscriptions(
  trx: Database,
  which: Partial<Pick<Subscription, 'id' | 'user_id' | 'order_id'>>,
  now: number,
): Promise<void> {
  await trx
    .updateTable('subscriptions')
    .set({ must_cancel: 1, check_at: now })
    .where((row) => row.and(which))
    .where('ended_at', 'is', null)
    .execute();
}

/** Call it after any change. Two checkouts paid side by side must not both go on charging. */
export async function settleUser(
  trx: Database,
  services: Services,
  userId: string,
  now: number,
): Promise<void> {
  const [, ...older] = (await readSubscriptions(trx, [userId])).filter(isRenewing);
  for (const { id } of older) await stopSubscriptions(trx, { id }, now);
  await refreshAccess(trx, services, userId, now);
}

/** Soon after each renewal is due, in case its webhook never comes. */
export function nextCheck({ paid_until }: Pick<Subscription, 'paid_until'>, now: number): number {
  if (paid_until === null || paid_until <= now) return now + 3 * HOUR;
  return Math.min(paid_until + 2 * HOUR, now + 7 * DAY);
}

/** The portal may set `cancel_at` and leave `cancel_at_period_end` false, or the other way. */
function cancelAt(
  { cancel_at, cancel_at_period_end, items }: Partial<Stripe.Subscription>,
  paidUntil: number | null,
): number | null {
  if (!cancel_at && !cancel_at_period_end) return null;
  const seconds = cancel_at ?? items?.data[0]?.current_period_end;
  return seconds ? seconds * SECOND : paidUntil;
}

/**
 * Stores what Stripe said, unless a later reading is stored already.
 * @param remote Null when Stripe does not know it, as after a change from test keys to live ones.
 */
export function storeReading(
  services: Services,
  origin: Origin,
  remote: Stripe.Subscription | null,
  reading: number,
): Promise<Subscription> {
  return services.db.transaction().execute(async (trx) => {
    const now = services.now();
    const stored = await lockSubscription(trx, origin, now);
    if (stored.reading > reading) return stored;
    const status = remote?.pause_collection ? 'paused' : (remote?.status ?? 'canceled');
    const isOver = ['canceled', 'incomplete_expired'].includes(remote?.status ?? 'canceled');
    const check_at = stored.must_cancel ? (stored.check_at ?? now) : nextCheck(stored, now);
    const changes = {
      reading,
      status,
      cancel_at: remote && cancelAt(remote, stored.paid_until),
      check_at: isOver ? null : check_at,
      ended_at: isOver ? (stored.ended_at ?? now) : null,
    };
    await trx.updateTable('subscriptions').set(changes).where('id', '=', stored.id).execute();
    await settleUser(trx, services, stored.user_id, now);
    return { ...stored, ...changes };
  });
}
