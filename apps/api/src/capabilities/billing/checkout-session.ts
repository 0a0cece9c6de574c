import type { Stripe } from 'stripe';
import type { Database } from '../../platform/database/tables.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import { word } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { t } from './messages.ts';
import { CHECK_INTERVALS, type Order } from './orders.ts';
import { readPlanNamingIn } from './plan-texts.ts';
import { requireStripe } from './stripe-gateway.ts';
import { stripeLocale } from './stripe-locale.ts';

export const SUCCESS_PATH = '/payment-success';

type Params = Stripe.Checkout.SessionCreateParams;

function sessionParams(order: Order, publicUrl: string): Params {
  const { id, days, currency, price, renews, first_charge_at, language } = order;
  const locale = stripeLocale(language);
  const product = order.stripe_product_id
    ? { product: order.stripe_product_id }
    : {
        product_data: {
          name: word(() => t('productName', { plan: order.plan_name, days }), language),
        },
      };
  // In days rather than months, so that each period is as long as the plan says.
  const recurring = renews ? { recurring: { interval: 'day', interval_count: days } as const } : {};
  const subscription_data = {
    metadata: { order_id: id },
    ...(first_charge_at !== null && { trial_end: first_charge_at / SECOND }),
  };
  return {
    ...(renews ? { mode: 'subscription', subscription_data } : { mode: 'payment' }),
    ...(locale && { locale }),
    client_reference_id: id,
    allow_promotion_codes: true,
    line_items: [
      { quantity: 1, price_data: { currency, unit_amount: price, ...product, ...recurring } },
    ],
    success_url: `${publicUrl}${SUCCESS_PATH}?session_id={CHECKOUT_SESSION_ID}`,
    cancel_url: `${publicUrl}/pricing?checkout=cancelled`,
  };
}

/** Stripe may refuse a second currency on one customer. */
async function findCustomer(db: Database, { user_id, currency }: Order): Promise<string | null> {
  const latest = await db
    .selectFrom('subscriptions')
    .select('customer_id')
    .where((row) => row.and({ user_id, currency }))
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  return latest?.customer_id ?? null;
}

/** The order's id is the idempotency key, so a double click gets one session. */
export async function createSession(
  { db, now, stripe, publicUrl }: Services,
  order: Order,
  email: string,
): Promise<string | null> {
  const whileSessionless = db
    .updateTable('orders')
    .where('id', '=', order.id)
    .where('session_id', 'is', null);
  const buyer = { email, customer: await findCustomer(db, order) };
  const { named } = await readPlanNamingIn(db, order.language);
  const session = await requireStripe(stripe)
    .createSession(sessionParams(named(order), publicUrl()), buyer, order.id)
    .catch(async (error: unknown) => {
      await whileSessionless.set({ status: 'failed', check_at: null }).execute();
      throw error;
    });
  await whileSessionless
    .set({ session_id: session.id, status: 'open', check_at: now() + CHECK_INTERVALS.open })
    .execute();
  return session.url;
}
