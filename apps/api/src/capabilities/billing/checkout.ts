import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { lockCaller } from '../../accounts/users.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Caller } from '../../platform/http/caller.ts';
import { word } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { createSession, SUCCESS_PATH } from './checkout-session.ts';
import { firstChargeAt } from './first-charge.ts';
import { isRenewing, readSubscriptions } from './grace.ts';
import { t } from './messages.ts';
import { CHECK_INTERVALS, applySession, refreshOrder, statusOf, type Order } from './orders.ts';
import { readPlanShowing } from './plan-texts.ts';
import { findPlanOnSale, readCurrency, type PlanRow } from './plans.ts';
import type { checkoutRequest } from './schemas.ts';
import { requireStripe } from './stripe-gateway.ts';
import { stripeLocale } from './stripe-locale.ts';
import { grantTrial } from './trial.ts';

type Request = z.output<typeof checkoutRequest>;
type Buyer = Pick<Caller, 'id' | 'email' | 'language'>;

/** The buyer's unfinished order for this plan on today's terms, or else a new one. */
async function openOrder(
  { db, now }: Services,
  { id: userId, language }: Buyer,
  plan: PlanRow,
): Promise<Order> {
  const terms = {
    user_id: userId,
    plan_slug: plan.slug,
    days: plan.days,
    price: plan.price,
    renews: plan.renews,
    currency: await readCurrency(db),
  };
  return db.transaction().execute(async (trx) => {
    const { expires_at } = await lockCaller(trx, userId);
    const orders = trx.selectFrom('orders').selectAll();
    // While a slow payment is on its way, no second one is asked for, for any plan.
    const clearing = await orders
      .where((row) => row.and({ user_id: userId, status: 'processing' }))
      .executeTakeFirst();
    if (clearing) return clearing;
    if (plan.renews && (await readSubscriptions(trx, [userId])).some(isRenewing)) {
      throw new ApiError('already_subscribed', () => t('alreadySubscribed'));
    }

    const first_charge_at = plan.renews ? firstChargeAt(expires_at, now()) : null;
    const open = await orders
      .where((row) => row.and({ ...terms, first_charge_at, status: 'open' }))
      .executeTakeFirst();
    if (open) return open;

    return trx
      .insertInto('orders')
      .values({
        ...terms,
        first_charge_at,
        id: randomUUID(),
        status: 'open',
        plan_name: plan.name,
        stripe_product_id: plan.stripe_product_id,
        is_renewal: 0,
        language,
        check_at: now() + CHECK_INTERVALS.open,
        created_at: now(),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
}

/** Stripe refuses if another tap closed or paid it just now, which the next look at it shows. */
async function closeCheckout(services: Services, sessionId: string): Promise<void> {
  try {
    await applySession(services, await requireStripe(services.stripe).expireSession(sessionId));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** Where to pay for the plan, or null if the order that we found turned out to be over. */
async function payAt(services: Services, buyer: Buyer, plan: PlanRow): Promise<string | null> {
  const order = await openOrder(services, buyer, plan);
  if (order.session_id === null) return createSession(services, order, buyer.email);

  const session = await refreshOrder(services, order);
  if (!session) return null;
  const status = statusOf(session);
  if (status === 'open') {
    const locale = stripeLocale(buyer.language);
    if (!locale || locale === stripeLocale(order.language)) return session.url;
    // Stripe's page keeps its first language. It is closed, so that only one page can be paid.
    await closeCheckout(services, session.id);
    return null;
  }
  // They have paid and we had not heard. Show them that, rather than charge them again.
  const hasPaid = status === 'paid' || status === 'processing';
  return hasPaid ? `${SUCCESS_PATH}?session_id=${session.id}` : null;
}

async function requireAsShown(
  { db }: Services,
  row: PlanRow,
  { shown }: Request,
  { language }: Buyer,
): Promise<void> {
  if (!shown) return;
  const show = await readPlanShowing(db);
  const plan = word(() => show(row), language);
  const terms = ['price', 'currency', 'days', 'renews'] as const;
  if (terms.every((term) => shown[term] === plan[term])) return;
  throw new ApiError('plan_changed', () => t('planChanged', { plan: plan.name }), { data: plan });
}

/** Returns the address to send the buyer to. */
export async function startCheckout(
  services: Services,
  buyer: Buyer,
  request: Request,
): Promise<string> {
  const plan = await findPlanOnSale(services.db, request.plan_id);
  await requireAsShown(services, plan, request, buyer);
  if (plan.is_trial) {
    await grantTrial(services, buyer, plan);
    return SUCCESS_PATH;
  }
  requireStripe(services.stripe);
  const url = (await payAt(services, buyer, plan)) ?? (await payAt(services, buyer, plan));
  if (url) return url;
  throw new ApiError('payments_unavailable', () => t('checkoutFailed'));
}
