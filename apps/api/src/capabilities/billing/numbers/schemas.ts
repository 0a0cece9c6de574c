import { isDate } from '@app/tracker-kit';
import { z } from 'zod';
import { pageCounts, pageQuery } from '../../../platform/http/paging.ts';
import { successReply } from '../../../platform/http/replies.ts';
import { isoMoment, oneOf, rawText, text, wholeNumber } from '../../../platform/input/fields.ts';
import { grant, money, payment } from '../schemas.ts';
import { t } from './messages.ts';

const KINDS = ['payment', 'renewal', 'refund', 'recovered', 'taken_back'] as const;

const day = (label: string): z.ZodOptional<z.ZodString> =>
  text(label, 40)
    .refine(isDate, { error: () => t('notDate', { label }) })
    .describe('A day in UTC, which is included.')
    .optional();

export const paymentFilter = z.object({
  search: rawText(() => t('searchLabel'), 254)
    .trim()
    .describe("Part of the buyer's name or address, or of the reference.")
    .optional(),
  from: day('from'),
  to: day('to'),
  plan: text('plan', 255).describe("A plan's slug, or `manual`.").optional(),
  method: text('method', 100)
    .describe("`card`, `subscription`, `manual`, or a payment method's id.")
    .optional(),
  kind: oneOf('kind', KINDS).optional(),
});
export const paymentsQuery = paymentFilter.extend(pageQuery.shape);

const named = z.object({ id: z.string(), name: z.string() });

export const listedPayment = money.extend({
  id: z.string(),
  created_at: isoMoment,
  kind: z
    .enum(KINDS)
    .describe('`refund` is a dispute too. `recovered` is a dispute won or a refund that failed.'),
  name: z.string(),
  email: z.string().nullable().describe('Null once the account is deleted.'),
  plan_slug: z.string(),
  plan_name: z.string().describe('As it was bought.'),
  method: z.string(),
  method_name: z.string(),
  reference: z.string().nullable(),
});
export const paymentsReply = successReply(z.array(listedPayment)).extend({
  ...pageCounts,
  sums: z.array(money).describe('Of every row that matches, not only this page, by currency.'),
  plans: z.array(named).describe('What `plan` can be.'),
  methods: z.array(named).describe('What `method` can be.'),
});

export const numbersQuery = z.object({
  months: wholeNumber('months', 36).default(12),
  currency: text('currency', 3).toLowerCase().describe("The site's by default.").optional(),
});

const share = z.object({ count: z.number(), of: z.number() });
const part = named.extend({ amount: z.number() });

export const monthNumbers = z.object({
  month: z.string().describe('In UTC, such as 2026-05. The last is not over.'),
  revenue: z.number().describe('In hundredths, after what went back.'),
  paid_members: z.number().describe("With a plan at the month's end, or now."),
  trial_members: z.number(),
  conversion: share.describe('Of the trials begun, those whose member has bought since.'),
  renewal: share.describe('Of the plans that ended, those followed by another within 7 days.'),
  churn: share.describe("Of those with a plan at the month's start, those with none at its end."),
});
export const numbers = z.object({
  currency: z.string(),
  currencies: z.array(z.string()).describe("The site's, and any other that money moved in."),
  revenue: z.number().describe('Of all these months.'),
  months: z.array(monthNumbers).describe('Oldest first.'),
  by_plan: z.array(part).describe('Largest first.'),
  by_method: z.array(part).describe('Largest first.'),
});

export const ownPlan = grant
  .pick({ id: true, plan_name: true, days: true, days_left: true })
  .extend({
    starts_at: isoMoment.nullable().describe('Null for the one that is running.'),
    ends_at: isoMoment,
  });
export const purchases = z.object({
  plans: z.array(ownPlan).describe('The one running, then those queued, in order.'),
  payments: z.array(payment).describe('Newest first.'),
});

export type MovementKind = (typeof KINDS)[number];
export type PaymentFilter = z.output<typeof paymentFilter>;
export type ListedPayment = z.infer<typeof listedPayment>;
export type MonthNumbers = z.infer<typeof monthNumbers>;
export type Numbers = z.infer<typeof numbers>;
export type Purchases = z.infer<typeof purchases>;
