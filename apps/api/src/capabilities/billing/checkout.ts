import { randomUUID } from 'node:crypto';
import type { Stripe } from 'stripe';
import { lockCaller } from '../../accounts/users.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import type { Services } from '../../platform/services.ts';
import { t } from './messages.ts';
import { CHECK_INTERVALS, refreshOrder, statusOf, type Order } from './orders.ts';
import { findPlan, readCurrency, type PlanRow } from './plans.ts';
import { requireStripe } from './stripe-gateway.ts';
import { grantTrial } from './trial.ts';

const SUCCESS_PATH = '/payment-success';

/** The buyer's unfinished order for this plan at today's price, or else a new one. */
async function openOrder({ db, now }: Services, userId: string, plan: PlanRow): Promise<Order> {
  const terms = {
    user_id: userId,
    plan_slug: plan.slug,
    days: plan.days,
    price: plan.price,
    currency: await readCurrency(db),
  };
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, userId);
    const open = await trx
      .selectFrom('orders')
      .selectAll()
      .where((row) => row.and(terms))
      // A slow payment that is still on its way must not be asked for again.
      .where('status', 'in', ['open', 'processing'])
      .executeTakeFirst();
    if (open) return open;

    const order: Order = {
      ...terms,
      id: randomUUID(),
      status: 'open',
      plan_name: plan.name,
      stripe_product_id: plan.stripe_product_id,
      session_id: null,
      check_at: now() + CHECK_INTERVALS.open,
      paid_at: null,
      created_at: now(),
    };
    await trx.insertInto('orders').values(order).execute();
    return order;
  });
}

function sessionParams(
  order: Order,
  email: string,
  publicUrl: string,
): Stripe.Checkout.SessionCreateParams {
  const product = order.stripe_product_id
    ? { product: order.stripe_product_id }
    : { product_data: { name: t('productName', { plan: order.plan_name, days: order.days }) } };
  return {
    mode: 'payment',
    client_reference_id: order.id,
    customer_email: email,
    line_items: [
      {
        quantity: 1,
        price_data: { currency: order.currency, unit_amount: order.price, ...product },
      },
    ],
    success_url: `${publicUrl}${SUCCESS_PATH}?session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: `${publicUrl}/pricing?checkout=cancelled`,
  };
}

/** The order's id is the idempotency key, so a double click gets one session. */
async function createSession(
  { db, now, stripe, publicUrl }: Services,
  order: Order,
  email: string,
): Promise<string | null> {
  const whileSessionless = db
    .updateTable('orders')
    .where('id', '=', order.id)
    .where('session_id', 'is', null);
  const session = await requireStripe(stripe)
    .createSession(sessionParams(order, email, publicUrl()), order.id)
    .catch(async (error: unknown) => {
      await whileSessionless.set({ status: 'failed', check_at: null }).execute();
      throw error;
    });
  await whileSessionless
    .set({ session_id: session.id, status: 'open', check_at: now() + CHECK_INTERVALS.open })
    .execute();
  return session.url;
}

/** Where to pay for the plan, or null if the order that we found turned out to be over. */
async function payAt(services: Services, buyer: Caller, plan: PlanRow): Promise<string | null> {
  const order = await openOrder(services, buyer.id, plan);
  if (order.session_id === null) return createSession(services, order, buyer.email);

  const session = await refreshOrder(services, order);
  if (!session) return null;
  const status = statusOf(session);
  if (status === 'open') return session.url;
  // They have paid and we had not heard. Show them that, rather than charge them again.
  const hasPaid = status === 'paid' || status === 'processing';
  return hasPaid ? `${SUCCESS_PATH}?session_id=${session.id}` : null;
}

/** Returns the address to send the buyer to. */
export async function startCheckout(
  services: Services,
  buyer: Caller,
  planId: string,
): Promise<string> {
  const plan = await findPlan(services.db, planId);
  if (plan.is_trial) {
    await grantTrial(services, buyer, plan);
    return SUCCESS_PATH;
  }
  requireStripe(services.stripe);
  const url = (await payAt(services, buyer, plan)) ?? (await payAt(services, buyer, plan));
  if (url) return url;
  throw new ApiError('payments_unavailable', () => t('checkoutFailed'));
}
