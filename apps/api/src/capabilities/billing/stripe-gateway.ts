import type { Stripe } from 'stripe';
import type { Config } from '../../platform/config/config.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Log } from '../../platform/runtime/log.ts';
import { SECOND } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';

export type Session = Stripe.Checkout.Session;

/** Everything we ask of Stripe. A failure is an ApiError that a buyer can read. */
export interface StripeGateway {
  createSession(params: Stripe.Checkout.SessionCreateParams, key: string): Promise<Session>;
  /** Null when Stripe does not know it, as after a change from test keys to live ones. */
  findSession(id: string): Promise<Session | null>;
  /** Makes an open session unpayable. */
  expireSession(id: string): Promise<Session>;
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

/** Null without keys. The SDK is large, so it loads on first use. */
export function createStripeGateway(config: Config, log: Log): StripeGateway | null {
  const { STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: secret } = config;
  if (!key || !secret) return null;

  let loading: Promise<Stripe> | undefined;
  const client = (): Promise<Stripe> =>
    (loading ??= createClient(key, new URL(config.STRIPE_API_URL)));
  const explain = (error: Stripe.errors.StripeError): never => {
    log('A call to Stripe failed', { status: error.statusCode, reason: error.message });
    // A refused key, price or product is the operator's to mend: trying again would not help.
    if ([400, 401, 403, 404].includes(error.statusCode ?? 0)) {
      throw new ApiError('payments_not_set_up', () => t('stripeRefused'));
    }
    throw new ApiError('payments_unavailable', () => t('stripeDown'));
  };

  return {
    async createSession(params, idempotencyKey) {
      const stripe = await client();
      return stripe.checkout.sessions.create(params, { idempotencyKey }).catch(explain);
    },
    async findSession(id) {
      const stripe = await client();
      return stripe.checkout.sessions
        .retrieve(id, { expand: ['payment_intent'] })
        .catch((error: Stripe.errors.StripeError) =>
          error.code === 'resource_missing' ? null : explain(error),
        );
    },
    async expireSession(id) {
      const stripe = await client();
      return stripe.checkout.sessions.expire(id).catch(explain);
    },
    async readEvent(body, signature) {
      const stripe = await client();
      try {
        return stripe.webhooks.constructEvent(body, signature, secret);
      } catch {
        log('A webhook call was refused: its signature does not match STRIPE_WEBHOOK_SECRET');
        throw new ApiError('bad_signature', () => t('badSignature'));
      }
    },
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
