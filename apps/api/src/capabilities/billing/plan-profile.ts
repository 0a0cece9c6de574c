import { z } from 'zod';
import type { UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { DAY, isoTime } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { firstChargeAt } from './first-charge.ts';
import { isLive, isRenewing, readSubscriptions, withGrace, type Renewing } from './grace.ts';
import { readLedgers, readUsedKeys } from './ledger.ts';
import { planNotice } from './plan-notice.ts';
import { readPlanNamingIn } from './plan-texts.ts';
import { accessAt, unusedAt } from './timeline.ts';
import { trialKeys } from './trial.ts';

const renewal = z.object({
  plan_name: z.string(),
  price: z.number().describe('In hundredths, before any discount.'),
  currency: z.string(),
  days: z.number(),
  status: z
    .enum(['renewing', 'failed', 'needs_action', 'cancelled'])
    .describe('`cancelled` runs until `due_at`, and can be resumed in the portal until then.'),
  due_at: z.string().describe('When the next charge is or was due (ISO 8601).'),
});

export const planProfile = z.object({
  is_active_plan: z.boolean(),
  active_plan: z.string().nullable().describe('The name of the plan now running.'),
  next_plan: z.string().nullable().describe('Another plan, which begins after that one.'),
  validity: z.number().describe("Days left, rounded up, a renewal's grace included."),
  days_held: z.number().describe('The same without grace, as the app shows it.'),
  expires_at: z
    .string()
    .nullable()
    .describe(
      "When access ends or ended (ISO 8601), a renewal's grace included; null if there never was any.",
    ),
  days_end_at: z.string().nullable().describe('The same without grace. New days follow it.'),
  trial_used: z.boolean(),
  plan_notice: z
    .enum(['ending', 'ended'])
    .nullable()
    .describe('`ending` in the last 3 days of access that does not renew, as in the reminders.'),
  renewal: renewal.nullable().describe('Their subscription, unless it has ended.'),
  first_charge_at: z
    .string()
    .nullable()
    .describe('When a subscription begun now would first be charged; null for at once.'),
  clearing_payment: z
    .object({ plan_name: z.string() })
    .nullable()
    .describe('A payment by a method that takes days, which has neither arrived nor failed.'),
});

function toRenewal(subscription: Renewing): z.infer<typeof renewal> {
  const { plan_name, price, currency, days, trouble, paid_until } = subscription;
  const status = isRenewing(subscription) ? (trouble ?? 'renewing') : 'cancelled';
  return { plan_name, price, currency, days, status, due_at: isoTime(paid_until) };
}

function byUser<Row extends { user_id: string }>(rows: Row[]): (userId: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const group = groups.get(row.user_id);
    if (group) group.push(row);
    else groups.set(row.user_id, [row]);
  }
  return (userId) => groups.get(userId) ?? [];
}

function readClearing(
  db: Database,
  ids: string[],
): Promise<{ user_id: string; plan_name: string }[]> {
  return db
    .selectFrom('orders')
    .select(['user_id', 'plan_name'])
    .where('user_id', 'in', ids)
    .where('status', '=', 'processing')
    .execute();
}

/** In the order of `rows`, with the same few reads, however many they are. */
export async function readPlanProfiles(
  { db, now: clock }: Services,
  rows: UserRow[],
  language: Language,
): Promise<z.infer<typeof planProfile>[]> {
  const ids = rows.map(({ id }) => id);
  const ledgerOf = byUser(await readLedgers(db, ids));
  const subscriptionsOf = byUser(await readSubscriptions(db, ids));
  const clearingOf = byUser(await readClearing(db, ids));
  // By address, so that a trial taken before the account was deleted and made again counts too.
  const keys = rows.map(({ email }) => trialKeys(email));
  const usedTrials = await readUsedKeys(db, keys.flat());
  const { nameOf, named } = await readPlanNamingIn(db, language);
  const now = clock();
  const daysUntil = (end: number | null): number =>
    Math.max(0, Math.ceil(((end ?? now) - now) / DAY));

  return rows.map(({ id }, index) => {
    const ledger = ledgerOf(id);
    const renewing = subscriptionsOf(id).find(isRenewing);
    const subscription = renewing ?? subscriptionsOf(id).find(isLive);
    const daysEndAt = accessAt(ledger, now).endsAt;
    const endsAt = withGrace(daysEndAt, renewing);
    const isActive = endsAt !== null && endsAt > now;
    const names = unusedAt(ledger, now).map(({ planName }) => nameOf(planName));
    if (isActive && renewing) names.push(nameOf(renewing.plan_name));
    const notice = planNotice(endsAt, now);
    const firstCharge = renewing ? null : firstChargeAt(endsAt, now);
    const [clearing] = clearingOf(id);
    return {
      is_active_plan: isActive,
      active_plan: names[0] ?? null,
      next_plan: names.find((name) => name !== names[0]) ?? null,
      validity: daysUntil(endsAt),
      days_held: daysUntil(daysEndAt),
      expires_at: endsAt === null ? null : isoTime(endsAt),
      days_end_at: daysEndAt === null ? null : isoTime(daysEndAt),
      trial_used:
        ledger.some(({ source }) => source === 'trial') ||
        (keys[index] ?? []).some((key) => usedTrials.has(key)),
      plan_notice: renewing && notice === 'ending' ? null : notice,
      renewal: subscription ? named(toRenewal(subscription)) : null,
      first_charge_at: firstCharge === null ? null : isoTime(firstCharge),
      clearing_payment: clearing ? { plan_name: nameOf(clearing.plan_name) } : null,
    };
  });
}
