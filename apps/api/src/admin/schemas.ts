import { z } from 'zod';
import { user, usersListQuery } from '../accounts/schemas.ts';
import { grant, money, payment } from '../billing/schemas.ts';
import { email, text, typedAmount, typedCount, wholeNumber } from '../http/fields.ts';
import { successReply } from '../http/replies.ts';

const time = z.string().describe('ISO 8601.');
const reason = text('Reason', 500);

export const pageQuery = z.object({
  page_number: wholeNumber('page_number', 1_000_000).default(1),
  per_page: wholeNumber('per_page', 100).default(25),
});

const pageCounts = { total: z.number(), total_pages: z.number() };

export const figures = z.object({
  active: z.number().describe('With a plan running, trials included, and not banned.'),
  on_trial: z.number().describe('Active, with only trial days left.'),
  ending_soon: z.number().describe('Active, and ending within 7 days.'),
  month: z.string().describe('The month of `revenue`, in UTC, such as 2026-05.'),
  revenue: money.describe(
    "This month's payments in the site's currency, less this month's refunds. It can be negative.",
  ),
  other_revenue: z.array(money).describe('The same in a currency that the site used before.'),
  unhandled_messages: z.number(),
});

export const usersExportQuery = usersListQuery.pick({ search: true, status: true });
export const memberQuery = z.object({ email });
export const member = z.object({
  user,
  joined_at: time,
  telegram_id: z.number().nullable().describe('Of the linked Telegram account.'),
  currency: z.string().describe('Of an amount entered now.'),
  grants: z.array(grant).describe('Newest first.'),
  payments: z.array(payment).describe('Newest first.'),
});

export const banRequest = z.object({ email, reason });
export const grantRequest = z.object({
  email,
  days: typedCount('Days', 3660),
  reference: text('Reference', 200).describe(
    'Such as a transaction id. It can be used once, unless taken back.',
  ),
  amount: typedAmount('Amount').describe("As typed, in the site's currency: 49, 49.50 or 0."),
});
export const takeBackRequest = z.object({ email, grant_id: text('Grant', 20), reason });

export const inboxQuery = pageQuery.extend({
  status: z.enum(['open', 'handled', 'all'], 'status must be open, handled or all.').default('all'),
});
export const contactMessage = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  created_at: time,
  handled_at: time.nullable(),
});
export const inboxReply = successReply(z.array(contactMessage)).extend(pageCounts);
export const handleMessageRequest = z.object({
  id: text('Message', 100),
  is_handled: z.boolean('is_handled must be true or false.'),
});

export const auditEntry = z.object({
  id: z.string(),
  created_at: time,
  admin: z.string().describe('The e-mail address of who did it.'),
  area: z.enum(['users', 'plans', 'content', 'inbox']),
  summary: z.string().describe('A sentence, such as "Banned name@example.com."'),
  reason: z.string().nullable().describe('The reason that the admin gave.'),
});
export const auditReply = successReply(z.array(auditEntry)).extend(pageCounts);

export const checklistItem = z.object({
  id: z.enum(['mail', 'stripe', 'telegram', 'site']),
  title: z.string(),
  status: z.enum(['done', 'unset', 'failing']),
  detail: z.string().describe('How it stands, and what to do about it.'),
});
export const failingDelivery = z.object({
  id: z.string(),
  title: z.string().describe('Such as "Mail to name@example.com".'),
  attempts: z.number(),
  last_error: z.string(),
  created_at: time,
  next_try_at: time,
});
export const checklist = z.object({
  items: z.array(checklistItem),
  failing: z.array(failingDelivery).describe('The 20 oldest that have failed three times or more.'),
  failing_total: z.number(),
});

export type PageQuery = z.output<typeof pageQuery>;
export type Figures = z.infer<typeof figures>;
export type Member = z.infer<typeof member>;
export type ContactMessage = z.infer<typeof contactMessage>;
export type AuditEntry = z.infer<typeof auditEntry>;
export type ChecklistItem = z.infer<typeof checklistItem>;
export type FailingDelivery = z.infer<typeof failingDelivery>;
export type Checklist = z.infer<typeof checklist>;
