import { z } from 'zod';
import { usersListQuery } from '../accounts/schemas.ts';
import { AUDIT_AREAS } from '../platform/database/tables.ts';
import { ROLES } from '../platform/http/caller.ts';
import { pageCounts } from '../platform/http/paging.ts';
import { successReply } from '../platform/http/replies.ts';
import { email, isoMoment, reason } from '../platform/input/fields.ts';
import { sharedShape } from './capabilities.ts';
import { CHECKS } from './checks.ts';

export const user = z.object({
  id: z.string(),
  first_name: z.string(),
  last_name: z.string(),
  email: z.string(),
  language: z.string().nullable().describe('Of their mail, such as `pt-BR`. Null until chosen.'),
  is_admin: z.boolean().describe('On the staff, in any role.'),
  role: z.enum(ROLES).nullable(),
  needs_second_factor: z
    .literal(true)
    .optional()
    .describe('Staff who must add one before the console opens.'),
  is_banned: z.boolean(),
  ban_reason: z.string().nullable(),
  ...sharedShape('profile'),
});

export const signedInUser = user.extend({ access_token: z.string() });
export const usersListReply = successReply(z.array(user)).extend({
  total_pages: z.number(),
  total: z.number().describe('How many users match.'),
});
export const figures = z.object({
  active: z.number().describe('With a plan running, trials included, and not banned.'),
  on_trial: z.number().describe('Active, with only trial days left.'),
  ending_soon: z.number().describe('Active, and ending within 7 days.'),

  ...sharedShape('figures'),
});

export const usersExportQuery = usersListQuery.pick({ search: true, status: true });
export const memberQuery = z.object({ email });
export const member = z.object({
  user,
  joined_at: isoMoment,
  telegram_id: z.number().nullable().describe('Of the linked Telegram account.'),
  ...sharedShape('member'),
});

export const banRequest = z.object({ email, reason });
const auditEntry = z.object({
  id: z.string(),
  created_at: isoMoment,
  admin: z.string().describe('The e-mail address of who did it.'),
  area: z.enum(AUDIT_AREAS),
  summary: z.string().describe('A sentence, such as "Banned name@example.com."'),
  reason: z.string().nullable().describe('The reason that the admin gave.'),
});
export const auditReply = successReply(z.array(auditEntry)).extend(pageCounts);

export const checklistItem = z.object({
  id: z.enum(Object.keys(CHECKS) as (keyof typeof CHECKS)[]),
  title: z.string(),
  status: z.enum(['done', 'unset', 'failing', 'warning', 'untested', 'external']),
  detail: z.string().describe('How it stands, and what to do about it.'),
  answered_at: isoMoment.nullable().describe('Of the last real answer, or the last backup.'),
  is_testable: z.boolean(),
});
const failingDelivery = z.object({
  id: z.string(),
  title: z.string().describe('Such as "Mail to name@example.com".'),
  attempts: z.number(),
  last_error: z.string(),
  created_at: isoMoment,
  next_try_at: isoMoment,
});
export const checklist = z.object({
  items: z.array(checklistItem),
  failing: z.array(failingDelivery).describe('The 20 oldest that have failed three times or more.'),
  failing_total: z.number(),
  undelivered_total: z.number().describe('Mail that is no longer tried.'),
});

export type User = z.infer<typeof user>;
export type Figures = z.infer<typeof figures>;
export type Member = z.infer<typeof member>;
export type AuditEntry = z.infer<typeof auditEntry>;
export type ChecklistItem = z.infer<typeof checklistItem>;
export type FailingDelivery = z.infer<typeof failingDelivery>;
export type Checklist = z.infer<typeof checklist>;
