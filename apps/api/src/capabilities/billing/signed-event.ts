import type { Stripe } from 'stripe';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Log } from '../../platform/runtime/log.ts';
import { t } from './messages.ts';

interface Delivery {
  body: Buffer;
  signature: string;
  secret: string;
}

/** Whether the secret made this signature, at whatever time. */
function isOurs(stripe: Stripe, { body, signature, secret }: Delivery): boolean {
  try {
    return stripe.webhooks.signature?.verifyHeader(body, signature, secret, 0) === true;
  } catch {
    return false;
  }
}

/** The SDK throws for four different faults, and the operator mends each in a different place. */
export function readEvent(stripe: Stripe, delivery: Delivery, log: Log): Stripe.Event {
  try {
    return stripe.webhooks.constructEvent(delivery.body, delivery.signature, delivery.secret);
  } catch (error) {
    if (!isOurs(stripe, delivery)) {
      log('A webhook call was refused: its signature does not match STRIPE_WEBHOOK_SECRET');
      throw new ApiError('bad_signature', () => t('badSignature'));
    }
    if (error instanceof stripe.errors.StripeSignatureVerificationError) {
      log("A webhook call was refused as over five minutes old: check this server's clock");
      throw new ApiError('bad_signature', () => t('staleSignature'));
    }
    if (error instanceof SyntaxError) throw new ApiError('bad_json', () => t('unreadableEvent'));
    log('A webhook call was refused as a thin event: set the endpoint to send snapshot events');
    throw new ApiError('bad_request', () => t('thinEvent'));
  }
}
