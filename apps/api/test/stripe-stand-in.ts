/** Stripe on loopback: the API calls we make, a hosted checkout page, and signed webhooks. */
import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import Fastify from 'fastify';
import { Stripe } from 'stripe';
import { checkoutPage } from './checkout-page.ts';

const SECRET_KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';

export type StandInSession = Pick<
  Stripe.Checkout.Session,
  | 'id'
  | 'object'
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'client_reference_id'
  | 'customer_email'
  | 'amount_total'
  | 'currency'
  | 'success_url'
  | 'cancel_url'
  | 'url'
> & { payment_intent: string | null };

type EventObject =
  | StandInSession
  | Pick<Stripe.Charge, 'id' | 'object' | 'payment_intent' | 'refunded' | 'amount_refunded'>
  | Pick<Stripe.Dispute, 'id' | 'object' | 'payment_intent' | 'status'>;

export interface StandInEvent extends Pick<Stripe.Event, 'id' | 'object' | 'type'> {
  data: { object: EventObject };
}

export interface Checkout {
  session: StandInSession;
  /** The form that created it. */
  params: Record<string, string>;
  intent: Pick<Stripe.PaymentIntent, 'id' | 'object' | 'status'>;
}

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

const eventOf = (type: Stripe.Event.Type, object: EventObject): StandInEvent => ({
  id: newId('evt'),
  object: 'event',
  type,
  data: { object: { ...object } },
});

/** The body and headers of a webhook request, signed as Stripe signs it. */
export function signed(event: object, { secret = WEBHOOK_SECRET, secondsAgo = 0 } = {}) {
  const payload = JSON.stringify(event, null, 2);
  const timestamp = Math.floor(Date.now() / 1000) - secondsAgo;
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
  return {
    payload,
    headers: { 'content-type': 'application/json', 'stripe-signature': signature },
  };
}

/** What can happen to a checkout. Each returns its event; sending that is up to the caller. */
function outcomesOf({ session, intent }: Checkout) {
  const end = (
    type: Stripe.Event.Type,
    payment_status: StandInSession['payment_status'],
    status: Stripe.PaymentIntent.Status,
  ) => {
    Object.assign(session, { status: 'complete', payment_status, url: null });
    session.payment_intent = intent.id;
    intent.status = status;
    return eventOf(type, session);
  };
  const dispute = (type: Stripe.Event.Type, status: Stripe.Dispute.Status) =>
    eventOf(type, { id: `dp_${intent.id}`, object: 'dispute', payment_intent: intent.id, status });

  return {
    pay: () => end('checkout.session.completed', 'paid', 'succeeded'),
    /** Checks out with a method that takes time, to be followed by `clear` or `bounce`. */
    payLater: () => end('checkout.session.completed', 'unpaid', 'processing'),
    clear: () => end('checkout.session.async_payment_succeeded', 'paid', 'succeeded'),
    bounce: () => end('checkout.session.async_payment_failed', 'unpaid', 'requires_payment_method'),
    expire: () =>
      eventOf('checkout.session.expired', Object.assign(session, { status: 'expired', url: null })),
    refund: (amount = session.amount_total ?? 0) =>
      eventOf('charge.refunded', {
        id: `ch_${intent.id}`,
        object: 'charge',
        payment_intent: intent.id,
        amount_refunded: amount,
        refunded: amount === session.amount_total,
      }),
    dispute: () => dispute('charge.dispute.created', 'needs_response'),
    closeDispute: (status: Stripe.Dispute.Status) => dispute('charge.dispute.closed', status),
  };
}

function newCheckout(params: Record<string, string>, origin: string): Checkout {
  const id = newId('cs_test');
  return {
    params,
    intent: { id: newId('pi'), object: 'payment_intent', status: 'requires_payment_method' },
    session: {
      id,
      object: 'checkout.session',
      mode: 'payment',
      status: 'open',
      payment_status: 'unpaid',
      payment_intent: null,
      client_reference_id: params.client_reference_id ?? null,
      customer_email: params.customer_email ?? null,
      amount_total: Number(params['line_items[0][price_data][unit_amount]']),
      currency: params['line_items[0][price_data][currency]'] ?? null,
      success_url: params.success_url ?? null,
      cancel_url: params.cancel_url ?? null,
      url: `${origin}/pay/${id}`,
    },
  };
}

export async function startStripeStandIn() {
  const app = Fastify({ forceCloseConnections: true });
  const checkouts = new Map<string, Checkout>();
  const byIdempotencyKey = new Map<unknown, Checkout>();
  const state = { isDown: false, webhookUrl: '' };
  const origin = () => `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`;
  const failure = (type: string, code?: string) => ({ error: { type, code, message: type } });

  const send = async (event: StandInEvent) => {
    const { payload, headers } = signed(event);
    const reply = await fetch(state.webhookUrl, { method: 'POST', headers, body: payload });
    await reply.arrayBuffer();
  };

  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, Object.fromEntries(new URLSearchParams(String(body)))),
  );

  app.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith('/v1/')) return;
    if (state.isDown) await reply.code(503).send(failure('api_error'));
    else if (request.headers.authorization !== `Bearer ${SECRET_KEY}`) {
      await reply.code(401).send(failure('invalid_request_error'));
    }
  });

  app.post<{ Body: Record<string, string> }>('/v1/checkout/sessions', ({ body, headers }) => {
    const checkout =
      byIdempotencyKey.get(headers['idempotency-key']) ?? newCheckout(body, origin());
    byIdempotencyKey.set(headers['idempotency-key'], checkout);
    checkouts.set(checkout.session.id, checkout);
    return checkout.session;
  });

  app.get<{ Params: { id: string } }>('/v1/checkout/sessions/:id', ({ params, url }, reply) => {
    const checkout = checkouts.get(params.id);
    if (!checkout)
      return reply.code(404).send(failure('invalid_request_error', 'resource_missing'));
    const { session, intent } = checkout;
    const isExpanded = url.includes('=payment_intent') && session.payment_intent !== null;
    return isExpanded ? { ...session, payment_intent: intent } : session;
  });

  app.post<{ Params: { id: string } }>('/v1/checkout/sessions/:id/expire', ({ params }, reply) => {
    const checkout = checkouts.get(params.id);
    if (checkout?.session.status !== 'open')
      return reply.code(400).send(failure('invalid_request_error'));
    return outcomesOf(checkout).expire().data.object;
  });

  app.get<{ Params: { id: string } }>('/pay/:id', ({ params }, reply) =>
    reply.type('text/html; charset=utf-8').send(checkoutPage(checkouts.get(params.id)?.session)),
  );

  app.post<{ Params: { id: string }; Body: { outcome: string } }>(
    '/pay/:id',
    async ({ params, body, url }, reply) => {
      const checkout = checkouts.get(params.id);
      if (checkout?.session.status !== 'open') return reply.redirect(url, 303);
      const { id, success_url, cancel_url } = checkout.session;
      if (body.outcome === 'cancel') return reply.redirect(String(cancel_url), 303);

      const { pay, payLater, bounce } = outcomesOf(checkout);
      for (const event of body.outcome === 'pay' ? [pay()] : [payLater(), bounce()]) {
        await send(event);
      }
      return reply.redirect(String(success_url).replace('{CHECKOUT_SESSION_ID}', id), 303);
    },
  );

  await app.listen({ host: '127.0.0.1', port: 0 });
  return {
    /** The server's settings for using this stand-in. */
    env: {
      STRIPE_SECRET_KEY: SECRET_KEY,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
      STRIPE_API_URL: origin(),
    },
    state,
    checkouts,
    /** The checkout at this `checkout_url`, and what can happen to it. */
    checkoutAt(url: string) {
      const checkout = checkouts.get(url.split('/').at(-1) ?? '');
      if (!checkout) throw new Error(`No checkout is at ${url}.`);
      return { ...checkout, ...outcomesOf(checkout) };
    },
    /** Posts a signed event to `state.webhookUrl`. */
    send,
    close: () => app.close(),
  };
}

export type StripeStandIn = Awaited<ReturnType<typeof startStripeStandIn>>;
