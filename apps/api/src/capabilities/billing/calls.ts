import { z } from 'zod';
import { staffRead, staffWrite, type Editable } from '../../platform/audit/staff-calls.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import type { Services } from '../../platform/services.ts';
import { startCheckout } from './checkout.ts';
import { t } from './messages.ts';
import { editPlan, listAdminPlans } from './plan-editing.ts';
import { listPlans } from './plans.ts';
import * as schemas from './schemas.ts';
import { requireStripe } from './stripe-gateway.ts';
import { applyEvent } from './webhook.ts';

const plans = {
  schema: z.array(schemas.adminPlan),
  read: ({ db }: Services) => listAdminPlans(db),
} satisfies Editable<z.ZodType>;

export const billingCalls = {
  'GET /payment/stripe/products': call({
    access: 'public',
    summary: 'The plans',
    reply: successReply(z.array(schemas.plan)),
    handle: async (_request, services) => ok(() => t('plans'), await listPlans(services.db)),
  }),

  'POST /payment/create-checkout-session': call({
    summary: 'Take the trial, or start paying for a plan',
    body: schemas.checkoutRequest,
    reply: successReply(schemas.checkout),
    async handle({ caller, body }, services) {
      const checkout_url = await startCheckout(services, caller, body.plan_id);
      return ok(() => t('checkoutCreated'), { checkout_url });
    },
  }),

  'POST /payment/webhook': call({
    access: 'public',
    summary: "Stripe's signed events",
    bodyLimit: 1_000_000,
    isBodyRaw: true,
    reply: messageReply,
    async handle({ body, headers }, services) {
      const signature = String(headers['stripe-signature']);
      await applyEvent(
        services,
        await requireStripe(services.stripe).readEvent(body as Buffer, signature),
      );
      return ok(() => t('received'), null);
    },
  }),

  'GET /admin/plans': staffRead(plans, 'The plans, for editing', () => t('adminPlans')),

  'PUT /admin/plans': staffWrite(plans, {
    summary: 'Change a plan',
    body: schemas.planRequest,
    change: editPlan,
    message: () => t('planSaved'),
  }),
} satisfies Calls;
