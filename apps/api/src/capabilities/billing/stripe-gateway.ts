import type { Stripe } from 'stripe';
import type { Config } from '../../platform/config/config.ts';
import type { NoteAnswer } from '../../platform/database/answers.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Log } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';
import { readEvent } from './signed-event.ts';

export type Session = Stripe.Checkout.Session;

/** Everything we ask of Stripe. A failure is an ApiError that a buyer can read. */
export interface StripeGateway {
  createSession(
    params: Stripe.Checkout.SessionCreateParams,
    buyer: { email: string; customer: string | null },
    key: string,
  ): Promise<Session>;
  /** Each `find` is null when Stripe does not know it, as after a change from test keys to live ones. */
  findSession(id: string): Promise<Session | null>;
  /** Makes an open session unpayable. */
  expireSession(id: string): Promise<Session>;
  findInvoice(id: string): Promise<Stripe.Invoice | null>;
  /** The payment intent that paid an invoice: refunds and disputes name nothing else. */
  findInvoiceIntent(invoiceId: string): Promise<string | null>;
  findSubscription(id: string): Promise<Stripe.Subscription | null>;
  cancelSubscription(id: string): Promise<Stripe.Subscription>;
  /** Does nothing if Stripe does not know the customer. */
  setCustomerEmail(id: string, email: string): Promise<void>;
  /** How much of a payment has been refunded or is on its way back. */
  sumRefunds(intentId: string): Promise<number>;
  openPortal(customer: string, returnUrl: string, locale?: string): Promise<string>;
  /** Every event since this time, oldest first. */
  listEvents(since: number): Promise<Stripe.Event[]>;
  readEvent(body: Buffer, signature: string): Promise<Stripe.Event>;
}

async function createClient(key: string, apiUrl: URL): Promise<Stripe> {
  const { default: Client } = await import('stripe');
  const isHttps = apiUrl.protocol === 'https:';
  return new Client(key, {
    host: apiUrl.hostname,
    port: apiUrl.port || (isHttps ? 443 : 80),
    protocol: isHttps ? 'https' : 'http',
    // Two tries end well within the 15 s that the app waits.
    timeout: 5 * SECOND,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

type Failure = Stripe.errors.StripeError;

function nullIfMissing(error: Failure): null {
  if (error.code === 'resource_missing') return null;
  throw error;
}

/** Null without keys. The SDK is large, so it loads on first use. */
export function createStripeGateway(
  config: Config,
  log: Log,
  noteAnswer: NoteAnswer,
): StripeGateway | null {
  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: secret } = config;
  if (!key || !secret) return null;

  let loading: Promise<Stripe> | undefined;
  const client = (): Promise<Stripe> =>
    (loading ??= createClient(key, new URL(config.STRIPE_API_URL)));
  const ask = async <Answer>(question: (stripe: Stripe) => Promise<Answer>): Promise<Answer> => {
    const answer = await question(await client()).catch(async (error: Failure) => {
      log('A call to Stripe failed', { status: error.statusCode, reason: error.message });
      await noteAnswer('stripe', error.message);
      // A refused key, price or product is the operator's to mend: trying again would not help.
      throw [400, 401, 403, 404].includes(error.statusCode ?? 0)
        ? new ApiError('payments_not_set_up', () => t('stripeRefused'))
        : new ApiError('payments_unavailable', () => t('stripeDown'));
    });
    await noteAnswer('stripe', null);
    return answer;
  };

  return {
    createSession: (params, { email, customer }, idempotencyKey) =>
      ask(async ({ checkout: { sessions } }) => {
        // A customer is gone if it was deleted at Stripe, or was made with the test keys.
        const asCustomer = customer
          ? await sessions
              .create({ ...params, customer }, { idempotencyKey: `${idempotencyKey}:${customer}` })
              .catch(nullIfMissing)
          : null;
        return (
          asCustomer ?? sessions.create({ ...params, customer_email: email }, { idempotencyKey })
        );
      }),
    findSession: (id) =>
      ask(({ checkout }) =>
        checkout.sessions.retrieve(id, { expand: ['payment_intent'] }).catch(nullIfMissing),
      ),
    expireSession: (id) => ask(({ checkout }) => checkout.sessions.expire(id)),
    findInvoice: (id) => ask(({ invoices }) => invoices.retrieve(id).catch(nullIfMissing)),
    findInvoiceIntent: (invoice) =>
      ask(async ({ invoicePayments }) => {
        const { data } = await invoicePayments.list({ invoice, status: 'paid' });
        return idOf(data[0]?.payment.payment_intent ?? null);
      }),
    findSubscription: (id) =>
      ask(({ subscriptions }) => subscriptions.retrieve(id).catch(nullIfMissing)),
    cancelSubscription: (id) => ask(({ subscriptions }) => subscriptions.cancel(id)),
    async setCustomerEmail(id, email) {
      await ask(({ customers }) => customers.update(id, { email }).catch(nullIfMissing));
    },
    sumRefunds: (payment_intent) =>
      ask(async ({ refunds }) => {
        let total = 0;
        for await (const { status, amount } of refunds.list({ payment_intent, limit: 100 })) {
          if (status !== 'failed' && status !== 'canceled') total += amount;
        }
        return total;
      }),
    openPortal: (customer, return_url, locale) =>
      ask(async ({ billingPortal }) => {
        const { url } = await billingPortal.sessions.create({
          customer,
          return_url,
          ...(locale && { locale }),
        });
        return url;
      }),
    listEvents: (since) =>
      ask(async ({ events }) => {
        const found = [];
        const created = { gte: Math.floor(since / SECOND) };
        for await (const event of events.list({ created, limit: 100 })) found.push(event);
        return found.reverse();
      }),
    readEvent: async (body, signature) =>
      readEvent(await client(), { body, signature, secret }, log),
  };
}

export function requireStripe(stripe: StripeGateway | null): StripeGateway {
  if (stripe) return stripe;
  throw new ApiError('payments_not_set_up', () => t('stripeUnset'));
}

/** Stripe gives a related object as its id, or whole when it was asked to. */
export function idOf(related: string | { id: string } | null): string | null {
  return typeof related === 'string' ? related : (related?.id ?? null);
}
