/** Stripe on loopback: the API calls we make, its hosted pages, and signed webhooks. */
import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyReply } from 'fastify';
import { Stripe } from 'stripe';
import { newCheckout, outcomesOf, type Checkout } from './stripe-checkout.ts';
import type { StandInEvent } from './stripe-events.ts';
import { addPages } from './stripe-pages.ts';
import { intentOf, type Books } from './stripe-subscription.ts';

export type { Checkout } from './stripe-checkout.ts';
export type { StandInEvent, StandInSession } from './stripe-events.ts';

const SECRET_KEY = 'sk_test_stand_in';
const WEBHOOK_SECRET = 'whsec_stand_in';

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

interface ById {
  Params: { id: string };
}

type Form = Record<string, string>;

const listOf = <Item>(data: Item[]): Omit<Stripe.ApiList<Item>, 'url'> => ({
  object: 'list',
  has_more: false,
  data,
});

export async function startStripeStandIn() {
  const app = Fastify({ forceCloseConnections: true });
  const checkouts = new Map<string, Checkout>();
  const byIdempotencyKey = new Map<unknown, Checkout>();
  const state = { isDown: false, mayListRefunds: true, webhookUrl: '', now: () => Date.now() };
  const origin = () => `http://127.0.0.1:${(app.server.address() as AddressInfo).port}`;
  const failure = (type: string, code?: string) => ({ error: { type, code, message: type } });
  const missing = (reply: FastifyReply, status = 404) =>
    reply.code(status).send(failure('invalid_request_error', 'resource_missing'));
  const now = () => Math.floor(state.now() / 1000);
  const books: Books = { now, origin, invoices: new Map(), refunds: [] };
  const events: StandInEvent[] = [];
  const returnUrls = new Map<string, string>();
  const portalLocales: (string | undefined)[] = [];
  const customerEmails = new Map<string, string | null>();
  const lives = () => [...checkouts.values()].flatMap(({ life }) => life ?? []);
  const lifeOf = (id: string) => lives().find(({ subscription }) => subscription.id === id);
  const isCustomer = (id: string) =>
    lives().some(({ subscription }) => subscription.customer === id);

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

  app.post<{ Body: Form }>('/v1/checkout/sessions', ({ body, headers }, reply) => {
    if (body.customer && !isCustomer(body.customer)) return missing(reply, 400);
    const wait = Number(body['subscription_data[trial_end]'] ?? NaN) - now();
    if (wait < 48 * 3600 || wait > 730 * 86_400 || (body.customer && body.customer_email))
      return reply.code(400).send(failure('invalid_request_error'));
    const checkout =
      byIdempotencyKey.get(headers['idempotency-key']) ?? newCheckout(body, origin());
    byIdempotencyKey.set(headers['idempotency-key'], checkout);
    checkouts.set(checkout.session.id, checkout);
    return checkout.session;
  });

  app.get<ById>('/v1/checkout/sessions/:id', ({ params, url }, reply) => {
    const checkout = checkouts.get(params.id);
    if (!checkout) return missing(reply);
    const { session, intent } = checkout;
    const isExpanded = url.includes('=payment_intent') && session.payment_intent !== null;
    return isExpanded ? { ...session, payment_intent: intent } : session;
  });

  app.post<ById>('/v1/checkout/sessions/:id/expire', ({ params }, reply) => {
    const checkout = checkouts.get(params.id);
    if (checkout?.session.status !== 'open')
      return reply.code(400).send(failure('invalid_request_error'));
    return outcomesOf(checkout, books).expire().data.object;
  });

  app.get<ById>(
    '/v1/invoices/:id',
    ({ params }, reply) => books.invoices.get(params.id) ?? missing(reply),
  );

  app.get<{ Querystring: { invoice: string } }>('/v1/invoice_payments', ({ query }) => {
    const payment = { type: 'payment_intent', payment_intent: intentOf(query.invoice) } as const;
    return listOf<Pick<Stripe.InvoicePayment, 'status' | 'payment'>>(
      books.invoices.get(query.invoice)?.amount_paid ? [{ status: 'paid', payment }] : [],
    );
  });

  app.get<{ Querystring: { payment_intent: string } }>('/v1/refunds', ({ query }, reply) =>
    state.mayListRefunds
      ? listOf(books.refunds.filter((each) => each.payment_intent === query.payment_intent))
      : reply.code(403).send(failure('invalid_request_error')),
  );

  app.post<ById & { Body: Form }>('/v1/customers/:id', ({ params: { id }, body }, reply) => {
    if (!isCustomer(id)) return missing(reply);
    const { email = null } = body;
    customerEmails.set(id, email);
    return { id, object: 'customer', email } satisfies Partial<Stripe.Customer>;
  });

  app.get<ById>(
    '/v1/subscriptions/:id',
    ({ params }, reply) => lifeOf(params.id)?.subscription ?? missing(reply),
  );

  app.delete<ById>('/v1/subscriptions/:id', ({ params }, reply) => {
    const life = lifeOf(params.id);
    if (!life || life.subscription.status === 'canceled') return missing(reply);
    life.end();
    return life.subscription;
  });

  app.post<{ Body: Form }>('/v1/billing_portal/sessions', ({ body }, reply) => {
    const { customer = '', return_url = '' } = body;
    if (!isCustomer(customer)) return missing(reply, 400);
    returnUrls.set(customer, return_url);
    portalLocales.push(body.locale);
    const url = `${origin()}/portal/${customer}`;
    return { customer, return_url, url } satisfies Partial<Stripe.BillingPortal.Session>;
  });

  app.get('/v1/events', () => listOf(events.toReversed()));

  addPages(app, { books, checkouts, returnUrls, send });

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
    /** The addresses that have been changed, by customer. */
    customerEmails,
    /** The `locale` of each portal that was opened. */
    portalLocales,
    /** What it lists as its events. A test adds them, oldest first. */
    events,
    /** The checkout at this `checkout_url`, and what can happen to it. */
    checkoutAt(url: string) {
      const checkout = checkouts.get(url.split('/').at(-1) ?? '');
      if (!checkout) throw new Error(`No checkout is at ${url}.`);
      return { ...checkout, ...outcomesOf(checkout, books) };
    },
    /** Posts a signed event to `state.webhookUrl`. */
    send,
    close: () => app.close(),
  };
}

export type StripeStandIn = Awaited<ReturnType<typeof startStripeStandIn>>;
