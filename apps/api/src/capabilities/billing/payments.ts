/**
 * Stripe's news of one payment comes in any order, and more than once. So each piece is only
 * recorded, and the grant is then made to agree with everything known so far.
 */
import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { addGrant, refreshAccess, setReversed } from './ledger.ts';
import { queueReceipt, reportStrayPayment } from './payment-mail.ts';
import { stopSubscriptions } from './subscriptions.ts';

const grantKeyOf = (orderId: string): string => `order:${orderId}`;

async function isReversed(db: Database, payment: Tables['payments']): Promise<boolean> {
  if (payment.is_refunded) return true;
  const dispute = await db
    .selectFrom('disputes')
    .select('id')
    .where('payment_id', '=', payment.id)
    .where('status', '!=', 'won')
    .executeTakeFirst();
  return dispute !== undefined;
}

/** Whether a paid order has been refunded in full, or has a dispute that is open or lost. */
export async function isOrderReversed(db: Database, orderId: string): Promise<boolean> {
  const payment = await db
    .selectFrom('payments')
    .selectAll()
    .where('order_id', '=', orderId)
    .executeTakeFirst();
  return payment !== undefined && isReversed(db, payment);
}

/** Dates the change, if there is one, in how much of an order's price has gone back. */
async function setClawedBack(
  trx: Database,
  order_id: string,
  total: number,
  now: number,
): Promise<void> {
  const earlier = await trx
    .selectFrom('clawbacks')
    .select('amount')
    .where('order_id', '=', order_id)
    .execute();
  const amount = earlier.reduce((rest, clawback) => rest - clawback.amount, total);
  if (amount === 0) return;
  await trx
    .insertInto('clawbacks')
    .values({ id: randomUUID(), order_id, amount, created_at: now })
    .execute();
}

/** Writes one piece of news of a payment, and makes its days and its revenue agree. */
export function recordNews(
  services: Services,
  paymentId: string,
  write: (trx: Database, now: number) => Promise<unknown>,
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    // Creates the row or locks it, so that news of one payment is taken one piece at a time.
    await trx
      .insertInto('payments')
      .values({ id: paymentId, order_id: null, amount_refunded: 0, is_refunded: 0, reading: 0 })
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({ is_refunded: sql`payments.is_refunded` }),
      )
      .execute();
    const now = services.now();
    await write(trx, now);

    const payment = await trx
      .selectFrom('payments')
      .innerJoin('orders', 'orders.id', 'payments.order_id')
      .selectAll('payments')
      .select(['orders.user_id', 'orders.price', 'orders.id as order_id', 'subscription_id'])
      .where('payments.id', '=', paymentId)
      .executeTakeFirst();
    if (!payment) return;
    if (payment.reading > 0 && !payment.is_refunded && payment.amount_refunded >= payment.price) {
      payment.is_refunded = 1;
      await trx
        .updateTable('payments')
        .set({ is_refunded: 1 })
        .where('id', '=', paymentId)
        .execute();
    }
    const grant = { user_id: payment.user_id, grant_key: grantKeyOf(payment.order_id) };
    const isGone = await isReversed(trx, payment);
    await setReversed(trx, services, grant, isGone, now);
    await setClawedBack(
      trx,
      payment.order_id,
      isGone ? payment.price : payment.amount_refunded,
      now,
    );
    if (!payment.is_refunded || !payment.subscription_id) return;
    // Stripe goes on charging after a refund, unless it is told not to.
    await stopSubscriptions(trx, { id: payment.subscription_id }, now);
    await refreshAccess(trx, services, payment.user_id, now);
  });
}

interface Paid {
  paymentId: string;
  amount: number;
  paidAt: number;
  startsAt?: number;
}

/** Grants an order and records its money, once. Call it inside `recordNews`. */
export async function fulfil(
  trx: Database,
  services: Services,
  {
    id,
    user_id,
    plan_slug,
    plan_name,
    days,
    price,
    currency,
    subscription_id,
    language,
  }: Tables['orders'],
  { paymentId, amount, paidAt, startsAt }: Paid,
  now: number,
): Promise<void> {
  const grant = { user_id, plan_slug, plan_name, days, grant_key: grantKeyOf(id) };
  const starts_at = startsAt ?? null;
  if (!(await addGrant(trx, services, { ...grant, starts_at, source: 'card' }, now))) return;
  await trx.updateTable('payments').set({ order_id: id }).where('id', '=', paymentId).execute();
  await trx
    .updateTable('orders')
    .set({ status: 'paid', price: amount, list_price: price, paid_at: paidAt, check_at: null })
    .where('id', '=', id)
    .execute();
  const purchase = { ...grant, amount, currency, reference: paymentId, subscription_id, paidAt };
  await queueReceipt(trx, services, { ...purchase, language }, now);
  await reportStrayPayment(trx, services, purchase, now);
}

/** @param amount What was paid, which a promotion code makes less than the order's price. */
export function recordPayment(
  services: Services,
  paymentId: string,
  order: Tables['orders'],
  amount: number = order.price,
): Promise<void> {
  return recordNews(services, paymentId, (trx, now) =>
    fulfil(trx, services, order, { paymentId, amount, paidAt: now }, now),
  );
}

/** `amount` is the total refunded so far, so a smaller one is older news. */
export function recordRefund(
  services: Services,
  paymentId: string,
  { amount, isFull }: { amount: number; isFull: boolean },
): Promise<void> {
  return recordNews(services, paymentId, (trx) =>
    trx
      .updateTable('payments')
      .set({ amount_refunded: amount, ...(isFull && { is_refunded: 1 }) })
      .where('id', '=', paymentId)
      .where('reading', '=', 0)
      .where('amount_refunded', '<=', amount)
      .execute(),
  );
}

/** A dispute only moves on, from open to lost to won: a late event never takes it back. */
export function recordDispute(services: Services, dispute: Tables['disputes']): Promise<void> {
  return recordNews(services, dispute.payment_id, (trx) =>
    trx
      .insertInto('disputes')
      .values(dispute)
      .onConflict((conflict) =>
        dispute.status === 'open'
          ? conflict.doNothing()
          : conflict
              .column('id')
              .doUpdateSet({ status: dispute.status })
              .where('disputes.status', '!=', 'won'),
      )
      .execute(),
  );
}
