import type { Stripe } from 'stripe';
import { z } from 'zod';
import { validate } from '../../platform/http/validation.ts';
import { text } from '../../platform/input/fields.ts';
import type { Services } from '../../platform/services.ts';
import { applySession } from './orders.ts';
import { recordDispute, recordRefund } from './payments.ts';
import { noteEvent } from './webhook-watch.ts';

// An endpoint sends events in its own API version, which may not be that of the SDK's types.
const envelope = z.object({ type: z.string(), data: z.object({ object: z.object({}) }) });
const aboutPayment = z.object({
  id: text('id', 255),
  payment_intent: text('payment_intent', 255).nullish(),
});
const charge = aboutPayment.extend({ amount_refunded: z.int().min(0), refunded: z.boolean() });

/** Acts on a verified event. One that is not about our orders changes nobody's access. */
export async function applyEvent(services: Services, event: Stripe.Event): Promise<void> {
  validate(envelope, event);
  await noteEvent(services.db, services.now());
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
      if (payment_intent) await recordRefund(services, payment_intent, { amount, isFull });
      return;
    }

    case 'charge.dispute.created':
    case 'charge.dispute.closed': {
      const { id, payment_intent: payment_id } = validate(aboutPayment, event.data.object);
      const outcome = event.data.object.status;
      const closedAs = outcome === 'won' || outcome === 'warning_closed' ? 'won' : 'lost';
      const status = event.type === 'charge.dispute.created' ? 'open' : closedAs;
      if (payment_id) await recordDispute(services, { id, payment_id, status });
      return;
    }

    default:
      return;
  }
}
