import type { Stripe } from 'stripe';
import type { Services } from '../services.ts';
import { applySession } from './orders.ts';
import { recordDispute, recordRefund } from './payments.ts';
import { idOf } from './stripe-gateway.ts';

/** Acts on a verified event. One that is not about our orders changes nobody's access. */
export async function applyEvent(services: Services, event: Stripe.Event): Promise<void> {
  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
    case 'checkout.session.expired':
      return applySession(services, event.data.object);

    case 'checkout.session.async_payment_failed':
      return applySession(services, event.data.object, 'failed');

    case 'charge.refunded': {
      const { payment_intent, amount_refunded: amount, refunded: isFull } = event.data.object;
      const paymentId = idOf(payment_intent);
      if (paymentId) await recordRefund(services, paymentId, { amount, isFull });
      return;
    }

    case 'charge.dispute.created':
    case 'charge.dispute.closed': {
      const { id, payment_intent, status: outcome } = event.data.object;
      const payment_id = idOf(payment_intent);
      const closedAs = outcome === 'won' || outcome === 'warning_closed' ? 'won' : 'lost';
      const status = event.type === 'charge.dispute.created' ? 'open' : closedAs;
      if (payment_id) await recordDispute(services, { id, payment_id, status });
      return;
    }

    default:
      return;
  }
}
