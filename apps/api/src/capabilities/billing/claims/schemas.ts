import { z } from 'zod';
import { pageCounts, pageQuery } from '../../../platform/http/paging.ts';
import { successReply } from '../../../platform/http/replies.ts';
import {
  isoMoment,
  listOf,
  oneLine,
  oneOf,
  rawText,
  reason,
  text,
  typedAmount,
} from '../../../platform/input/fields.ts';
import { squeezed } from '../reference.ts';
import { money } from '../schemas.ts';
import { t } from './messages.ts';

/** At three bytes a character, this still fits a QR code. */
const MAX_ADDRESS = 700;
const STATUSES = ['waiting', 'approved', 'refused', 'withdrawn'] as const;

const id = text('id', 100);
const plan_id = text(() => t('planLabel'), 255).describe("The plan's stripe_product_id or slug.");

export const idRequest = z.object({ id });
export const created = z.object({ id: z.string() });

export const newMethodRequest = z.object({
  name: oneLine(text(() => t('nameLabel'), 60)),
  instructions: rawText(() => t('instructionsLabel'), 2000).trim(),
  address: text(() => t('addressLabel'), MAX_ADDRESS).describe('What a buyer copies or scans.'),
});
export const methodRequest = newMethodRequest.extend({ id });
export const methodOrderRequest = z.object({ ids: listOf('ids', id) });
export const paymentMethod = z.object({
  id: z.string(),
  name: z.string(),
  instructions: z.string(),
  address: z.string(),
});

const terms = money.extend({ plan_slug: z.string(), plan_name: z.string(), days: z.number() });

export const quoteRequest = z.object({
  plan_id,
  quote_id: text('quote_id', 100)
    .optional()
    .describe('An earlier quote, which is the answer for as long as it holds.'),
});
export const quote = terms.extend({ id: z.string(), expires_at: isoMoment });

export const claimRequest = z.object({
  plan_id,
  method_id: text(() => t('methodLabel'), 100),
  reference: oneLine(text(() => t('referenceLabel'), 200)).refine(
    (reference) => /[\p{L}\p{N}]/u.test(squeezed(reference)),
    { error: () => t('blankReference') },
  ),
  quote_id: text('quote_id', 100)
    .optional()
    .describe("Without it the claim has the plan's present terms."),
});
export const claim = terms.extend({
  id: z.string(),
  method_name: z.string(),
  reference: z.string(),
  status: z.enum(STATUSES),
  reason: z.string().nullable().describe('Why it was refused.'),
  decided_at: isoMoment.nullable(),
  created_at: isoMoment,
});

export const queueQuery = pageQuery.extend({
  status: oneOf('status', [...STATUSES, 'all']).default('waiting'),
  search: rawText(() => t('searchLabel'), 254)
    .trim()
    .optional(),
});
export const queuedClaim = claim.extend({
  name: z.string(),
  email: z.string().nullable().describe('Null once the account is deleted.'),
  is_banned: z.boolean(),
});
export const queueReply = successReply(z.array(queuedClaim)).extend(pageCounts);
export const approveRequest = z.object({
  id,
  amount: typedAmount(() => t('amountLabel'))
    .optional()
    .describe("What arrived, as typed, if it is not the claim's amount."),
});
export const refuseRequest = z.object({ id, reason });

export const claimFigures = z.object({ waiting_claims: z.number() });

export type PaymentMethod = z.infer<typeof paymentMethod>;
export type Quote = z.infer<typeof quote>;
export type Claim = z.infer<typeof claim>;
export type QueuedClaim = z.infer<typeof queuedClaim>;
