/** The life of one subscription at the stand-in. Each step returns its events, unsent. */
import type { Stripe } from 'stripe';
import {
  aftermathOf,
  eventOf,
  newId,
  type StandInInvoice,
  type StandInRefund,
  type StandInSession,
  type StandInSubscription,
} from './stripe-events.ts';

/** What the stand-in's checkouts and subscriptions share. */
export interface Books {
  /** In seconds. */
  now(): number;
  origin(): string;
  invoices: Map<string, StandInInvoice>;
  refunds: StandInRefund[];
}

const DAY = 86_400;
const HOUR = 3600;

export const intentOf = (invoiceId: string) => `pi_${invoiceId}`;

export function openSubscription(
  books: Books,
  session: StandInSession,
  params: Record<string, string>,
) {
  const price = Number(params['line_items[0][price_data][unit_amount]']);
  const days = Number(params['line_items[0][price_data][recurring][interval_count]']);
  const trialEnd = Number(params['subscription_data[trial_end]'] ?? 0);
  const item = {
    current_period_start: books.now(),
    current_period_end: books.now(),
    price: { unit_amount: price },
  };
  const subscription: StandInSubscription = {
    id: newId('sub'),
    object: 'subscription',
    status: trialEnd ? 'trialing' : 'active',
    customer: session.customer ?? newId('cus'),
    metadata: { order_id: params['subscription_data[metadata][order_id]'] ?? '' },
    trial_end: trialEnd || null,
    cancel_at: null,
    cancel_at_period_end: false,
    pause_collection: null,
    latest_invoice: null,
    items: { data: [item] },
  };

  const bill = (billing_reason: Stripe.Invoice.BillingReason, amount_due: number, end: number) => {
    const { id, customer, metadata } = subscription;
    const period = { start: item.current_period_end, end };
    const invoice: StandInInvoice = {
      id: newId('in'),
      object: 'invoice',
      status: 'open',
      billing_reason,
      customer,
      currency: session.currency ?? 'usd',
      amount_due,
      amount_paid: 0,
      // As at Stripe, the invoice's own period is the one that has just ended.
      period_start: item.current_period_start,
      period_end: item.current_period_end,
      hosted_invoice_url: `${books.origin()}/portal/${customer}`,
      status_transitions: { paid_at: null },
      parent: {
        type: 'subscription_details',
        quote_details: null,
        subscription_details: { subscription: id, metadata },
      },
      lines: { data: [{ object: 'line_item', period, parent: null }] },
    };
    Object.assign(item, { current_period_start: period.start, current_period_end: end });
    subscription.latest_invoice = invoice.id;
    books.invoices.set(invoice.id, invoice);
    return invoice;
  };

  const first = bill(
    'subscription_create',
    session.amount_total ?? 0,
    trialEnd || books.now() + days * DAY,
  );
  const invoices = [first];
  let latest = first;
  const billNext = () => {
    latest = bill('subscription_cycle', price, item.current_period_end + days * DAY);
    invoices.push(latest);
  };
  const change = (changes: Partial<StandInSubscription>) =>
    eventOf('customer.subscription.updated', Object.assign(subscription, changes));
  const payInvoice = () => {
    const start = latest.lines.data[0]?.period.start ?? 0;
    const paid_at = Math.max(books.now(), latest === first ? start : start + HOUR);
    Object.assign(latest, { status: 'paid', amount_paid: latest.amount_due });
    latest.status_transitions.paid_at = paid_at;
    const status = latest === first ? subscription.status : 'active';
    return [eventOf('invoice.paid', latest), change({ status })];
  };
  const decline = () => [eventOf('invoice.payment_failed', latest), change({ status: 'past_due' })];

  return {
    subscription,
    terms: { price, days, currency: first.currency },
    invoices,
    payInvoice,
    /** One more try at the open invoice, which fails. */
    decline,
    voidInvoice() {
      latest.status = 'void';
    },
    renew: () => {
      billNext();
      return payInvoice();
    },
    failRenewal: () => {
      billNext();
      return decline();
    },
    /** The bank asks for 3-D Secure, which Stripe also reports as a failed try. */
    challengeRenewal() {
      billNext();
      return [eventOf('invoice.payment_action_required', latest), ...decline()];
    },
    cancelAtPeriodEnd: (field: 'cancel_at' | 'cancel_at_period_end' = 'cancel_at') => [
      change({ [field]: field === 'cancel_at' ? item.current_period_end : true }),
    ],
    resume: () => [change({ cancel_at: null, cancel_at_period_end: false })],
    end() {
      subscription.status = 'canceled';
      return [eventOf('customer.subscription.deleted', subscription)];
    },
    /** The payment of one invoice, by default the last. */
    payment(index = -1) {
      const invoice = invoices.at(index) ?? latest;
      return aftermathOf(intentOf(invoice.id), () => invoice.amount_paid, books.refunds);
    },
  };
}

export type SubscriptionLife = ReturnType<typeof openSubscription>;
