import { lockUser } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { HOUR, isoTime, MINUTE } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { t } from './messages.ts';
import { refreshAccess } from './ledger.ts';
import { queueFailure } from './payment-mail.ts';
import { isOrderReversed, recordPayment } from './payments.ts';
import { refreshSubscription } from './renewals.ts';
import type { PaymentConfirmation } from './schemas.ts';
import { idOf, requireStripe, type Session } from './stripe-gateway.ts';
import { stopSubscriptions } from './subscriptions.ts';

export type Order = Tables['orders'];

/** How long an unsettled order waits before we ask Stripe about it again. */
export const CHECK_INTERVALS = { open: 5 * MINUTE, processing: HOUR } as const;

const UNSETTLED = ['open', 'processing'] as const;

const isUnsettled = (status: Order['status']): status is (typeof UNSETTLED)[number] =>
  UNSETTLED.some((unsettled) => unsettled === status);

export function statusOf(session: Session): Order['status'] {
  if (session.status === 'expired') return 'expired';
  if (session.status === 'open') return 'open';
  if (['paid', 'no_payment_required'].includes(session.payment_status)) return 'paid';
  const intent = typeof session.payment_intent === 'object' ? session.payment_intent : null;
  const hasFailed = intent?.status === 'requires_payment_method' || intent?.status === 'canceled';
  return hasFailed ? 'failed' : 'processing';
}

/** Never moves a settled order: events arrive out of order. */
function move(services: Services, order: Order, status: Order['status']): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const now = services.now();
    await lockUser(trx, order.user_id);
    const moved = await trx
      .updateTable('orders')
      .set(isUnsettled(status) ? { status } : { status, check_at: null })
      .where('id', '=', order.id)
      .where('status', 'in', UNSETTLED)
      .returning('id')
      .executeTakeFirst();
    if (!moved || status !== 'failed') return;
    await stopSubscriptions(trx, { user_id: order.user_id, order_id: order.id }, now);
    await refreshAccess(trx, services, order.user_id, now);
    await queueFailure(trx, services, order, now);
  });
}

function findOrder(db: Database, sessionId: string): Promise<Order | undefined> {
  return db.selectFrom('orders').selectAll().where('session_id', '=', sessionId).executeTakeFirst();
}

/** A subscription's days come from its invoices, never from its session. */
async function applySubscribing(services: Services, order: Order, session: Session): Promise<void> {
  const id = idOf(session.subscription);
  if (id) await refreshSubscription(services, id);
  const subscription = await services.db
    .selectFrom('subscriptions')
    .select(['paid_until', 'status'])
    .where('id', '=', id ?? '')
    .executeTakeFirst();
  if (subscription?.paid_until) return move(services, order, 'subscribed');
  // When a slow first payment fails, Stripe may void its invoice and leave the subscription active.
  const invoiceId = idOf(session.invoice);
  const invoice = invoiceId ? await requireStripe(services.stripe).findInvoice(invoiceId) : null;
  const isWaiting = ['active', 'incomplete'].includes(subscription?.status ?? 'incomplete');
  return move(services, order, isWaiting && invoice?.status !== 'void' ? 'processing' : 'failed');
}

/** The one fulfilment, for the webhook, the return page and the schedule alike. */
export async function applySession(
  services: Services,
  session: Session,
  status: Order['status'] = statusOf(session),
): Promise<void> {
  // A payment link can be given any client_reference_id, so the session must be the order's own.
  const order = await findOrder(services.db, session.id);
  if (!order || order.id !== session.client_reference_id) return;
  if (status === 'open') return;
  if (order.renews && status !== 'expired' && status !== 'failed') {
    await applySubscribing(services, order, session);
  } else if (status === 'paid') {
    // A session with nothing to pay has no payment intent.
    const paymentId = idOf(session.payment_intent) ?? session.id;
    await recordPayment(services, paymentId, order, session.amount_total ?? order.price);
  } else await move(services, order, status);
  void services.jobs.outbox.run();
}

/** Brings an order up to date with Stripe, and returns its session if there is one. */
export async function refreshOrder(services: Services, order: Order): Promise<Session | null> {
  const stripe = requireStripe(services.stripe);
  const session = order.session_id === null ? null : await stripe.findSession(order.session_id);
  await (session ? applySession(services, session) : move(services, order, 'expired'));
  return session;
}

/** The id of the order that holds a checkout's money: a subscription's is its first invoice. */
async function firstPaidOrder(db: Database, order: Order): Promise<string> {
  if (!order.renews) return order.id;
  const first = await db
    .selectFrom('subscriptions')
    .innerJoin('orders', 'orders.subscription_id', 'subscriptions.id')
    .select('orders.id')
    .where('subscriptions.user_id', '=', order.user_id)
    .where((row) => row.and({ order_id: order.id, is_renewal: 0 }))
    .executeTakeFirst();
  return first?.id ?? order.id;
}

export async function confirmPayment(
  services: Services,
  userId: string,
  sessionId: string,
): Promise<PaymentConfirmation> {
  const { db } = services;
  let order = await findOrder(db, sessionId);
  if (order?.user_id === userId && isUnsettled(order.status)) {
    await refreshOrder(services, order);
    order = await findOrder(db, sessionId);
  }
  if (order?.user_id !== userId) {
    throw new ApiError('not_found', () => t('unknownPayment'));
  }
  const status = isUnsettled(order.status) ? 'pending' : order.status;
  const isReversed = await isOrderReversed(db, await firstPaidOrder(db, order));
  return {
    status: isReversed ? 'reversed' : status === 'subscribed' ? 'paid' : status,
    plan_name: order.plan_name,
    plan_id: order.plan_slug,
    is_clearing: order.status === 'processing',
    first_charge_at: order.first_charge_at === null ? null : isoTime(order.first_charge_at),
  };
}

/** Call it in the transaction that bans or deletes a user, so that their checkouts close soon. */
export async function recheckOrders(trx: Database, userId: string, now: number): Promise<void> {
  await trx
    .updateTable('orders')
    .set({ check_at: now })
    .where((row) => row.and({ user_id: userId, status: 'open' }))
    .execute();
}

async function settle(services: Services, order: Order): Promise<void> {
  const session = await refreshOrder(services, order);
  if (session?.status !== 'open') return;
  const { banned_at, deleted_at } = await services.db
    .selectFrom('users')
    .select(['banned_at', 'deleted_at'])
    .where('id', '=', order.user_id)
    .executeTakeFirstOrThrow();
  if (banned_at === null && deleted_at === null) return;
  await applySession(services, await requireStripe(services.stripe).expireSession(session.id));
}

/**
 * Asks Stripe about the orders that are due, in case their webhooks never come, and closes the
 * checkouts of buyers who are banned or deleted.
 */
export async function settleOrders(services: Services, signal: AbortSignal): Promise<void> {
  const { db, now, stripe } = services;
  if (!stripe) return;
  const due = await db
    .selectFrom('orders')
    .selectAll()
    .where('check_at', '<=', now())
    .orderBy('check_at')
    .limit(200)
    .execute();

  for (const order of due) {
    if (signal.aborted) return;
    // Moving the time claims the order, and keeps one that always fails from blocking the rest.
    const interval = CHECK_INTERVALS[order.status === 'open' ? 'open' : 'processing'];
    const claimed = await db
      .updateTable('orders')
      .set({ check_at: now() + interval })
      .where('id', '=', order.id)
      .where('check_at', '=', order.check_at)
      .returningAll()
      .executeTakeFirst();
    if (claimed) await settle(services, claimed);
  }
}

export function confirmationMessage({ status }: PaymentConfirmation): Wording {
  return () => t('confirmation', { status });
}
