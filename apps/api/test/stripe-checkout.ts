/** A checkout at the stand-in, and what can happen to it. */
import type { Stripe } from 'stripe';
import { aftermathOf, eventOf, newId, type StandInSession } from './stripe-events.ts';
import { openSubscription, type Books, type SubscriptionLife } from './stripe-subscription.ts';

export interface Checkout {
  session: StandInSession;
  /** The form that created it. */
  params: Record<string, string>;
  intent: Pick<Stripe.PaymentIntent, 'id' | 'object' | 'status'>;
  /** Of a subscription's checkout, once it is complete. */
  life?: SubscriptionLife;
}

export function newCheckout(params: Record<string, string>, origin: string): Checkout {
  const id = newId('cs_test');
  const price = Number(params['line_items[0][price_data][unit_amount]']);
  return {
    params,
    intent: { id: newId('pi'), object: 'payment_intent', status: 'requires_payment_method' },
    session: {
      id,
      object: 'checkout.session',
      mode: params.mode === 'subscription' ? 'subscription' : 'payment',
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      subscription: null,
      invoice: null,
      customer: params.customer ?? null,
      client_reference_id: params.client_reference_id ?? null,
      customer_email: params.customer_email ?? null,
      amount_subtotal: params['subscription_data[trial_end]'] ? 0 : price,
      amount_total: params['subscription_data[trial_end]'] ? 0 : price,
      currency: params['line_items[0][price_data][currency]'] ?? null,
      success_url: params.success_url ?? null,
      cancel_url: params.cancel_url ?? null,
      url: `${origin}/pay/${id}`,
    },
  };
}

/** Each outcome returns its event; sending that is up to the caller. */
export function outcomesOf(checkout: Checkout, books: Books) {
  const { session, intent, params } = checkout;
  const life = () => (checkout.life ??= openSubscription(books, session, params));
  const end = (type: Stripe.Event.Type, status: Stripe.PaymentIntent.Status) => {
    const paid = session.amount_total === 0 ? 'no_payment_required' : 'paid';
    session.payment_status = status === 'succeeded' ? paid : 'unpaid';
    Object.assign(session, { status: 'complete', url: null });
    intent.status = status;
    if (session.mode === 'subscription') {
      const { id, customer, latest_invoice } = life().subscription;
      Object.assign(session, { subscription: id, customer, invoice: latest_invoice });
      if (status === 'requires_payment_method') life().voidInvoice();
    } else if (session.amount_total) session.payment_intent = intent.id;
    return eventOf(type, session);
  };
  const attempt = (type: Stripe.Event.Type, status: Stripe.PaymentIntent.Status) => {
    intent.status = status;
    session.payment_intent = session.mode === 'payment' ? intent.id : null;
    return eventOf(type, intent);
  };
  const pay = () => end('checkout.session.completed', 'succeeded');

  return {
    ...aftermathOf(intent.id, () => session.amount_total ?? 0, books.refunds),
    pay,
    /** Checks out with a method that takes time, to be followed by `clear` or `bounce`. */
    payLater: () => end('checkout.session.completed', 'processing'),
    clear: () => end('checkout.session.async_payment_succeeded', 'succeeded'),
    bounce: () => end('checkout.session.async_payment_failed', 'requires_payment_method'),
    /** The card is refused, and the checkout stays open for another. */
    declineCard: () => attempt('payment_intent.payment_failed', 'requires_payment_method'),
    /** The bank asks for 3-D Secure, to be followed by `pay` or `declineCard`. */
    challenge: () => attempt('payment_intent.requires_action', 'requires_action'),
    expire: () =>
      eventOf('checkout.session.expired', Object.assign(session, { status: 'expired', url: null })),
    /** Enters a promotion code, which counts for the first payment only. */
    discount(percent: number) {
      if (params.allow_promotion_codes !== 'true') throw new Error('It takes no promotion code.');
      session.amount_total = Math.round(((session.amount_total ?? 0) * (100 - percent)) / 100);
    },
    life,
    /** Pays a subscription's checkout. `events` are the session's and the first invoice's. */
    subscribe: () => ({ events: [pay(), ...life().payInvoice()], ...life() }),
  };
}
