import { z } from 'zod';
import { messageReply, ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { startCheckout } from './checkout.ts';
import { confirmPayment } from './orders.ts';
import { listPlans } from './plans.ts';
import * as schemas from './schemas.ts';
import { requireStripe } from './stripe-gateway.ts';
import { applyEvent } from './webhook.ts';

const CONFIRMATIONS: Record<schemas.PaymentConfirmation['status'], string> = {
  paid: 'Your payment is confirmed.',
  pending: 'Your payment is not confirmed yet.',
  failed: 'Your payment did not go through.',
  expired: 'This checkout expired before it was paid.',
  reversed: 'This payment was refunded or disputed.',
};

export const billingRoutes: Routes = (app, services) => {
  app.get(
    '/payment/stripe/products',
    {
      config: { access: 'public' },
      schema: { summary: 'The plans', response: { 200: successReply(z.array(schemas.plan)) } },
    },
    async () => ok('Plans.', await listPlans(services.db)),
  );

  app.post(
    '/payment/create-checkout-session',
    {
      schema: {
        summary: 'Take the trial, or start paying for a plan',
        body: schemas.checkoutRequest,
        response: { 200: successReply(schemas.checkout) },
      },
    },
    async ({ caller, body }) => {
      const checkout_url = await startCheckout(services, caller, body.plan_id);
      return ok('Checkout created successfully', { checkout_url });
    },
  );

  app.post(
    '/payment/confirm',
    {
      schema: {
        summary: 'Check a payment on return from Stripe',
        body: schemas.confirmPaymentRequest,
        response: { 200: successReply(schemas.paymentConfirmation) },
      },
    },
    async ({ caller, body }) => {
      const confirmation = await confirmPayment(services, caller.id, body.session_id);
      return ok(CONFIRMATIONS[confirmation.status], confirmation);
    },
  );

  // In a scope of its own, because the signature covers the body's exact bytes.
  void app.register((scope, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
      parsed(null, body),
    );
    scope.post<{ Body: Buffer }>(
      '/payment/webhook',
      {
        config: { access: 'public' },
        bodyLimit: 1_000_000,
        schema: { summary: "Stripe's signed events", response: { 200: messageReply } },
      },
      async ({ body, headers }) => {
        const signature = String(headers['stripe-signature']);
        await applyEvent(services, await requireStripe(services.stripe).readEvent(body, signature));
        return ok('Received.', null);
      },
    );
    done();
  });
};
