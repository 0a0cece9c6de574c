/** Each paid invoice becomes a paid order, so its days, refunds and revenue are like any other's. */
import type { Stripe } from 'stripe';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY, SECOND } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import type { Subscription } from './grace.ts';
import { fulfil, recordNews } from './payments.ts';
import { queueRenewalTrouble } from './renewal-mail.ts';
import { idOf, requireStripe } from './stripe-gateway.ts';
import { findOrigin, lockSubscription, settleUser, type Origin } from './subscriptions.ts';

export interface PaidInvoice {
  id: string;
  /** Stripe's payment intent, or the invoice's own id when there was nothing to pay. */
  paymentId: string;
  amount: number;
  paidAt: number;
  /** Null for an invoice that only adjusts a period. */
  period: { start: number; end: number } | null;
  isFirst: boolean;
}

async function isRecorded(db: Database, id: string): Promise<boolean> {
  const order = await db.selectFrom('orders').select('id').where('id', '=', id).executeTakeFirst();
  return order !== undefined;
}

/** The period paid for is on the subscription's line. The invoice's own is the one before. */
function periodOf({ lines }: Stripe.Invoice): PaidInvoice['period'] {
  const line = lines.data.find(
    ({ parent, period }) =>
      period.end > period.start &&
      !parent?.invoice_item_details &&
      !parent?.subscription_item_details?.proration,
  );
  return line ? { start: line.period.start * SECOND, end: line.period.end * SECOND } : null;
}

function paidAtOf({ status_transitions }: Partial<Stripe.Invoice>, now: number): number {
  return Math.min((status_transitions?.paid_at ?? Infinity) * SECOND, now);
}

function orderOf({ id, order }: Origin, invoice: PaidInvoice): Tables['orders'] {
  const { period } = invoice;
  const followsAnother = (period?.start ?? 0) > (order.first_charge_at ?? 0);
  return {
    ...order,
    id: invoice.id,
    invoice_id: invoice.id,
    subscription_id: id,
    is_renewal: Number(!invoice.isFirst && followsAnother),
    days: period ? Math.round((period.end - period.start) / DAY) : 0,
    status: 'paid',
    session_id: null,
    first_charge_at: null,
    check_at: null,
    created_at: invoice.paidAt,
  };
}

export function recordInvoice(
  services: Services,
  origin: Origin,
  invoice: PaidInvoice,
): Promise<void> {
  return recordNews(services, invoice.paymentId, async (trx, now) => {
    const stored = await lockSubscription(trx, origin, now);
    if (await isRecorded(trx, invoice.id)) return;
    const order = orderOf(origin, invoice);
    await trx.insertInto('orders').values(order).execute();
    await trx
      .updateTable('orders')
      .set({ status: 'subscribed', check_at: null })
      .where('id', '=', origin.order.id)
      .execute();
    const paidUntil = Math.max(stored.paid_until ?? 0, invoice.period?.end ?? 0);
    const isMended = stored.unpaid_invoice_id === invoice.id || paidUntil > now;
    await trx
      .updateTable('subscriptions')
      .set({
        paid_until: paidUntil || null,
        ...(isMended && { unpaid_invoice_id: null, trouble: null }),
      })
      .where('id', '=', stored.id)
      .execute();
    // The days count from the period's start, however late the charge or the news of it.
    const startsAt = Math.min(invoice.period?.start ?? now, now);
    await fulfil(trx, services, order, { ...invoice, startsAt }, now);
    await settleUser(trx, services, stored.user_id, now);
  });
}

async function applyPaid(
  services: Services,
  origin: Origin,
  invoice: Stripe.Invoice,
): Promise<void> {
  const { id, amount_paid: amount } = invoice;
  const period = periodOf(invoice);
  // Billing that waits for days already held opens with an invoice of nothing, for those days.
  if (amount === 0 && (period?.start ?? 0) < (origin.order.first_charge_at ?? 0)) return;
  const intent = amount > 0 ? await requireStripe(services.stripe).findInvoiceIntent(id) : null;
  await recordInvoice(services, origin, {
    id,
    amount,
    period,
    paymentId: intent ?? id,
    paidAt: paidAtOf(invoice, services.now()),
    isFirst: invoice.billing_reason === 'subscription_create',
  });
}

type Trouble = NonNullable<Subscription['trouble']>;

/** Stripe reports every try. The member is told once, and once more if they then have to act. */
function applyUnpaid(
  services: Services,
  origin: Origin,
  invoice: Stripe.Invoice,
  trouble: Trouble,
): Promise<void> {
  return services.db.transaction().execute(async (trx) => {
    const now = services.now();
    const stored = await lockSubscription(trx, origin, now);
    const isKnown =
      stored.unpaid_invoice_id === invoice.id &&
      (stored.trouble === trouble || trouble === 'failed');
    const isOver = stored.must_cancel || stored.ended_at !== null;
    if (isKnown || isOver || (await isRecorded(trx, invoice.id))) return;
    await trx
      .updateTable('subscriptions')
      .set({ unpaid_invoice_id: invoice.id, trouble })
      .where('id', '=', stored.id)
      .execute();
    await settleUser(trx, services, stored.user_id, now);
    const due = { amount: invoice.amount_due, payUrl: invoice.hosted_invoice_url ?? null };
    await queueRenewalTrouble(trx, services, { ...stored, ...due, trouble }, now);
  });
}

/**
 * Acts on an invoice as Stripe has it now: an event may be days old, and of another API version.
 * @param trouble What we were told went wrong with it, which counts only while it is unpaid.
 */
export async function applyInvoice(
  services: Services,
  id: string,
  trouble?: Trouble,
): Promise<void> {
  if (await isRecorded(services.db, id)) return;
  const invoice = await requireStripe(services.stripe).findInvoice(id);
  const details = invoice?.parent?.subscription_details;
  const subscriptionId = idOf(details?.subscription ?? null);
  if (!invoice || !details || !subscriptionId) return;
  const origin = await findOrigin(services.db, subscriptionId, invoice.customer, details.metadata);
  if (!origin) return;

  if (invoice.status === 'paid') await applyPaid(services, origin, invoice);
  // The first charge fails in front of the buyer, or else as its checkout's own failure.
  else if (trouble && invoice.status === 'open' && invoice.billing_reason !== 'subscription_create')
    await applyUnpaid(services, origin, invoice, trouble);
}
