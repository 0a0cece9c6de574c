import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { HOUR, MINUTE } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { t } from './messages.ts';
import { isOrderReversed, recordPayment } from './payments.ts';
import type { PaymentConfirmation } from './schemas.ts';
import { idOf, requireStripe, type Session } from './stripe-gateway.ts';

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
async function moveUnpaid(db: Database, id: string, status: Order['status']): Promise<void> {
  if (status === 'open') return;
  await db
    .updateTable('orders')
    .set(isUnsettled(status) ? { status } : { status, check_at: null })
    .where('id', '=', id)
    .where('status', 'in', UNSETTLED)
    .execute();
}

function findOrder(db: Database, sessionId: string): Promise<Order | undefined> {
  return db.selectFrom('orders').selectAll().where('session_id', '=', sessionId).executeTakeFirst();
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
  if (status !== 'paid') return moveUnpaid(services.db, order.id, status);
  // A session with nothing to pay has no payment intent.
  await recordPayment(services, idOf(session.payment_intent) ?? session.id, order);
  void services.jobs.outbox.run();
}

/** Brings an order up to date with Stripe, and returns its session if there is one. */
export async function refreshOrder(services: Services, order: Order): Promise<Session | null> {
  const stripe = requireStripe(services.stripe);
  const session = order.session_id === null ? null : await stripe.findSession(order.session_id);
  await (session ? applySession(services, session) : moveUnpaid(services.db, order.id, 'expired'));
  return session;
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
  return {
    status: (await isOrderReversed(db, order.id)) ? 'reversed' : status,
    plan_name: order.plan_name,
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
