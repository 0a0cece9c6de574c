/** The stand-in's objects, each a part of the SDK's own type, and the events that carry them. */
import { randomUUID } from 'node:crypto';
import type { Stripe } from 'stripe';

export type StandInSession = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'client_reference_id'
  | 'customer_email'
  | 'amount_subtotal'
  | 'amount_total'
  | 'currency'
  | 'success_url'
  | 'cancel_url'
  | 'url'
> &
  Record<'payment_intent' | 'customer' | 'subscription' | 'invoice', string | null>;

export type StandInInvoice = Pick<
  Stripe.Invoice,
  | 'id'
  | 'object'
  | 'status'
  | 'billing_reason'
  | 'customer'
  | 'currency'
  | 'amount_due'
  | 'amount_paid'
  | 'period_start'
  | 'period_end'
  | 'hosted_invoice_url'
  | 'parent'
> & {
  status_transitions: Pick<Stripe.Invoice.StatusTransitions, 'paid_at'>;
  lines: { data: Pick<Stripe.InvoiceLineItem, 'object' | 'period' | 'parent'>[] };
};

export type StandInSubscription = Pick<
  Stripe.Subscription,
  | 'id'
  | 'object'
  | 'status'
  | 'metadata'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'pause_collection'
  | 'trial_end'
> & {
  customer: string;
  latest_invoice: string | null;
  items: {
    data: [
      Pick<Stripe.SubscriptionItem, 'current_period_start' | 'current_period_end'> & {
        price: Pick<Stripe.Price, 'unit_amount'>;
      },
    ];
  };
};

export type StandInRefund = Pick<
  Stripe.Refund,
  'id' | 'object' | 'payment_intent' | 'amount' | 'status'
>;

type EventObject =
  | StandInSession
  | StandInInvoice
  | StandInSubscription
  | StandInRefund
  | Pick<Stripe.PaymentIntent, 'id' | 'object' | 'status'>
  | Pick<Stripe.Charge, 'id' | 'object' | 'payment_intent' | 'refunded' | 'amount_refunded'>
  | Pick<Stripe.Dispute, 'id' | 'object' | 'payment_intent' | 'status'>;

export interface StandInEvent extends Pick<Stripe.Event, 'id' | 'object' | 'type'> {
  data: { object: EventObject };
}

export const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

/** Holds the object as it is now, however late the event is sent. */
export const eventOf = (type: Stripe.Event.Type, object: EventObject): StandInEvent => ({
  id: newId('evt'),
  object: 'event',
  type,
  data: { object: structuredClone(object) },
});

/** What can happen to a payment once it is made. `refunds` is every refund that Stripe holds. */
export function aftermathOf(payment_intent: string, paid: () => number, refunds: StandInRefund[]) {
  const standing = () =>
    refunds.filter((each) => each.payment_intent === payment_intent && each.status === 'succeeded');
  const dispute = (type: Stripe.Event.Type, status: Stripe.Dispute.Status) =>
    eventOf(type, { id: `dp_${payment_intent}`, object: 'dispute', payment_intent, status });

  return {
    /** Brings the total refunded to `total`. */
    refund: (total = paid()) => {
      const amount = standing().reduce((rest, each) => rest - each.amount, total);
      if (amount > 0) {
        const id = newId('re');
        refunds.push({ id, object: 'refund', payment_intent, amount, status: 'succeeded' });
      }
      return eventOf('charge.refunded', {
        id: `ch_${payment_intent}`,
        object: 'charge',
        payment_intent,
        amount_refunded: total,
        refunded: total === paid(),
      });
    },
    /** The last refund comes back to the operator. */
    failRefund: (status: 'failed' | 'canceled' = 'failed') => {
      const last = standing().at(-1);
      if (!last) throw new Error('Nothing has been refunded.');
      last.status = status;
      return eventOf(status === 'failed' ? 'refund.failed' : 'refund.updated', last);
    },
    dispute: (status: Stripe.Dispute.Status = 'needs_response') =>
      dispute('charge.dispute.created', status),
    updateDispute: (status: Stripe.Dispute.Status) => dispute('charge.dispute.updated', status),
    closeDispute: (status: Stripe.Dispute.Status) => dispute('charge.dispute.closed', status),
  };
}
