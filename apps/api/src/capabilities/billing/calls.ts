import { z } from 'zod';
import { staffRead, staffWrite, type Editable } from '../../platform/audit/staff-calls.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import type { Services } from '../../platform/services.ts';
import { startCheckout } from './checkout.ts';
import { t } from './messages.ts';
import { editPlan, listAdminPlans } from './plan-editing.ts';
import { addPlan, orderPlans } from './plan-list.ts';
import { readPlanShowing } from './plan-texts.ts';
import { findPlanOnSale, readPlans } from './plans.ts';
import { openPortal } from './renewals.ts';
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
    async handle({ word }, { db }) {
      const shown = await readPlanShowing(db);
      const listed = (await readPlans(db)).filter(({ status }) => status === 'listed');
      return ok(
        () => t('plans'),
        word(() => listed.map(shown)),
      );
    },
  }),

  'GET /payment/plan': call({
    access: 'public',
    summary: 'One plan on sale, even if it is hidden',
    query: schemas.planQuery,
    reply: successReply(schemas.plan),
    async handle({ query, word }, { db }) {
      const plan = await findPlanOnSale(db, query.plan_id);
      const shown = await readPlanShowing(db);
      return ok(
        () => t('plan'),
        word(() => shown(plan)),
      );
    },
  }),

  'POST /payment/create-checkout-session': call({
    summary: 'Take the trial, or start paying for a plan',
    body: schemas.checkoutRequest,
    reply: successReply(schemas.checkout),
    async handle({ caller, body, language }, services) {
      // Stripe's page follows the screen that they come from.
      const buyer = { ...caller, language: language ?? caller.language };
      const checkout_url = await startCheckout(services, buyer, body);
      return ok(() => t('checkoutCreated'), { checkout_url });
    },
  }),

  'POST /payment/portal': call({
    summary: "Open Stripe's pages for changing the card or cancelling",
    reply: successReply(schemas.portal),
    handle: async ({ caller, language }, services) =>
      ok(() => t('portalOpened'), {
        url: await openPortal(services, caller.id, language ?? caller.language),
      }),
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

  'POST /admin/plans': call({
    access: 'admin',
    summary: 'Add a plan',
    body: schemas.newPlanRequest,
    reply: successReply(schemas.adminPlan),
    async handle({ caller, body }, services) {
      const slug = await addPlan(services, caller.id, body);
      const added = (await listAdminPlans(services.db)).find((plan) => plan.slug === slug);
      if (!added) throw new Error('A plan is never deleted.');
      return ok(() => t('planAdded'), added);
    },
  }),

  'PUT /admin/plans/order': staffWrite(plans, {
    summary: 'Put the plans in order',
    body: schemas.planOrderRequest,
    change: orderPlans,
    message: () => t('orderSaved'),
  }),

  'PUT /admin/plans': staffWrite(plans, {
    summary: 'Change a plan',
    body: schemas.planRequest,
    change: editPlan,
    message: () => t('planSaved'),
  }),
} satisfies Calls;
