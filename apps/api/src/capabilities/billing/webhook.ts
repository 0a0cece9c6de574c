import type { Stripe } from 'stripe';
import { z } from 'zod';
import { validate } from '../../platform/http/validation.ts';
import { text } from '../../platform/input/fields.ts';
import type { Services } from '../../platform/services.ts';
import { applyInvoice } from './invoices.ts';
import { applySession } from './orders.ts';
import { recordDispute } from './payments.ts';
import { applyFailedRefund, applyRefund } from './refunds.ts';
import { refreshSubscription } from './renewals.ts';
import { noteEvent } from './webhook-watch.ts';

// An endpoint sends events in its own API version, which may not be that of the SDK's types.
const envelope = z.object({ type: z.string(), data: z.object({ object: z.object({}) }) });
const named = z.object({ id: text('id', 255) });
const aboutPayment = named.extend({
  payment_intent: text('payment_intent', 255).nullish(),
});
const refund = aboutPayment.extend({ amount: z.int().min(0) });
const charge = aboutPayment.extend({ amount_refunded: z.int().min(0), refunded: z.boolean() });

/** The outcomes that leave the money with the operator. */
const KEPT = new Set<string>(['won', 'warning_closed', 'prevented']);

async function act(services: Services, event: Stripe.Event): Promise<void> {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
    case 'checkout.session.async_payment_failed': {
      validate(aboutPayment, event.data.object);
      const hasFailed = event.type === 'checkout.session.async_payment_failed';
      return applySession(services, event.data.object, hasFailed ? 'failed' : undefined);
    }

    case 'charge.refunded': {
      const {
        payment_intent,
        amount_refunded: amount,
        refunded: isFull,
      } = validate(charge, event.data.object);
      if (payment_intent) await applyRefund(services, payment_intent, { amount, isFull });
      return;
    }

    case 'refund.failed':
    case 'refund.updated':
    case 'charge.refund.updated': {
      const { status } = event.data.object;
      if (status !== 'failed' && status !== 'canceled') return;
      const { payment_intent, amount } = validate(refund, event.data.object);
      if (payment_intent) await applyFailedRefund(services, payment_intent, amount);
      return;
    }

    case 'invoice.paid':
      return applyInvoice(services, validate(named, event.data.object).id);
    case 'invoice.payment_failed':
      return applyInvoice(services, validate(named, event.data.object).id, 'failed');
    case 'invoice.payment_action_required':
      return applyInvoice(services, validate(named, event.data.object).id, 'needs_action');

    case 'customer.subscription.updated':
    case 'customer.subscription.deleted':
      return refreshSubscription(services, validate(named, event.data.object).id);

    case 'charge.dispute.created':
    case 'charge.dispute.updated':
    case 'charge.dispute.funds_withdrawn':
    case 'charge.dispute.funds_reinstated':
    case 'charge.dispute.closed': {
      const { id, payment_intent: payment_id } = validate(aboutPayment, event.data.object);
      const outcome = event.data.object.status;
      const isClosed = event.type === 'charge.dispute.closed' || outcome === 'lost';
      const status = KEPT.has(outcome) ? 'won' : isClosed ? 'lost' : 'open';
      if (payment_id) await recordDispute(services, { id, payment_id, status });
      return;
    }

    default:
      return;
  }
}

/** Acts on a verified event. One that is not about our orders changes nobody's access. */
export async function applyEvent(services: Services, event: Stripe.Event): Promise<void> {
  validate(envelope, event);
  await noteEvent(services.db, services.now());
  await act(services, event);
  // It may have queued a mail, or stopped a subscription.
  void services.jobs.outbox.run();
  void services.jobs.renewals.run();
}
