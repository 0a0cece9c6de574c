import { z } from 'zod';
import {
  email,
  flag,
  lines,
  listOf,
  oneOf,
  oneLine,
  rawText,
  reason,
  text,
  typedAmount,
  typedCount,
} from '../../platform/input/fields.ts';
import { t } from './messages.ts';

const planId = text(() => t('planLabel'), 255).describe("The plan's stripe_product_id.");

export const MAX_PLANS = 200;
const PLAN_STATUSES = ['listed', 'hidden', 'retired'] as const;

export const planQuery = z.object({ plan_id: planId });
export const checkoutRequest = z.object({
  plan_id: planId,
  shown: z
    .object(
      {
        price: z.number({ error: () => t('badShown') }),
        currency: text('currency', 20),
        days: z.number({ error: () => t('badShown') }),
        renews: flag('renews'),
      },
      { error: () => t('badShown') },
    )
    .optional()
    .describe(
      'The terms that the buyer saw. If they have changed, the reply is a 409 with the plan.',
    ),
});
export const confirmPaymentRequest = z.object({ session_id: text('session_id', 255) });
export const updatePackageRequest = z.object({ email, plan_id: planId });
export const updatePackageHeaders = z.looseObject({
  'idempotency-key': text('Idempotency-Key', 255).optional(),
});

export const plan = z.object({
  stripe_product_id: z.string().describe("The linked Stripe product, else the plan's slug."),
  name: z.string(),
  price: z.number().describe('In hundredths of the currency.'),
  currency: z.string().describe('A lower-case ISO 4217 code.'),
  days: z.number(),
  description: z.string(),
  features: z.array(z.string()),
  renews: z.boolean().describe('Whether it is charged again every `days` days.'),
  is_trial: z.boolean(),
  is_popular: z.boolean(),
});

export const checkout = z.object({ checkout_url: z.string() });

export const portal = z.object({ url: z.string() });

export const paymentConfirmation = z.object({
  status: z
    .enum(['paid', 'pending', 'failed', 'expired', 'reversed'])
    .describe('Only `pending` is worth asking again. `reversed` is refunded or disputed.'),
  plan_name: z.string(),
  plan_id: z.string(),
  is_clearing: z.boolean().describe('Pending because its payment method takes days.'),
  first_charge_at: z
    .string()
    .nullable()
    .describe('Of a subscription that charges nothing until the days held are used up.'),
});

export const money = z.object({
  amount: z.number().describe('In hundredths.'),
  currency: z.string().describe('A lower-case ISO 4217 code.'),
});

export const grant = z.object({
  id: z.string(),
  source: z.enum(['trial', 'card', 'admin']),
  plan_name: z.string(),
  days: z.number(),
  days_left: z.number().describe('Unused days, rounded up: what taking it back would remove.'),
  status: z
    .enum(['running', 'queued', 'used', 'reversed', 'taken_back'])
    .describe('`reversed` is refunded or disputed. Any but `taken_back` can be taken back.'),
  reference: z.string().nullable().describe('Of the payment that an admin entered with it.'),
  created_at: z.string(),
});

export const payment = money.extend({
  id: z.string(),
  method: z.enum(['card', 'manual']),
  plan_name: z.string(),
  days: z.number(),
  amount_refunded: z.number(),
  status: z.enum(['paid', 'processing', 'partly_refunded', 'refunded', 'disputed', 'taken_back']),
  reference: z.string().nullable().describe("Stripe's payment id, or what the admin entered."),
  created_at: z.string(),
});

export type Money = z.infer<typeof money>;
export type GrantRecord = z.infer<typeof grant>;
export type PaymentRecord = z.infer<typeof payment>;
export type Plan = z.infer<typeof plan>;
export type PaymentConfirmation = z.infer<typeof paymentConfirmation>;

export const adminPlan = plan.extend({
  slug: z.string(),
  stripe_product_id: z.string().nullable().describe('The linked Stripe product.'),
  status: z
    .enum(PLAN_STATUSES)
    .describe('`hidden` is sold by its link only, and `retired` not at all.'),
  lowest_price: z.number().describe("The least that Stripe charges in the site's currency."),
  revision: z
    .string()
    .describe('Send it back with an edit, which is refused if the plan has changed.'),
});

const slug = text(() => t('planLabel'), 100);
const days = typedCount(() => t('daysLabel'), 3660);
const status = oneOf(() => t('statusLabel'), PLAN_STATUSES);
const planFields = z.object({
  name: oneLine(text(() => t('nameLabel'), 60)),
  price: typedAmount(() => t('priceLabel')).describe(
    'As typed, such as 49 or 49.50. The trial is 0.',
  ),
  description: rawText(() => t('descriptionLabel'), 300).trim(),
  features: lines(() => t('featuresLabel'), 20),
  stripe_product_id: rawText(() => t('stripeProductLabel'), 255)
    .trim()
    .regex(/^(prod_\w+)?$/, { error: () => t('notProduct') })
    .nullish()
    .describe('Empty or null for none.'),
});

export const newPlanRequest = planFields.extend({
  days,
  renews: flag('renews').default(false),
  is_popular: flag('is_popular').default(false),
  status: status.default('listed'),
});
export const planRequest = z.object({
  slug,
  ...planFields.shape,
  is_popular: flag('is_popular'),
  days: days.optional(),
  renews: flag('renews').optional(),
  status: status.optional(),
  revision: text('revision', 100).optional(),
});
export const planOrderRequest = z.object({
  slugs: listOf('slugs', slug)
    .max(MAX_PLANS, { error: () => t('tooManyPlans', { max: MAX_PLANS }) })
    .describe('Every plan, in its new order.'),
});

export type AdminPlan = z.infer<typeof adminPlan>;

export const grantRequest = z.object({
  email,
  days: typedCount(() => t('daysLabel'), 3660),
  reference: text(() => t('referenceLabel'), 200).describe(
    'Such as a transaction id. It can be used once, unless taken back.',
  ),
  amount: typedAmount(() => t('amountLabel')).describe(
    "As typed, in the site's currency: 49, 49.50 or 0.",
  ),
});
export const takeBackRequest = z.object({
  email,
  grant_id: text(() => t('grantLabel'), 20),
  reason,
});
