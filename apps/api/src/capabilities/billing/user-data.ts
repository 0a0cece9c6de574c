import { sql, type SqlBool } from 'kysely';
import { z } from 'zod';
import { mentionsOf } from '../../accounts/mentions.ts';
import type { UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { dated } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readPlanNamingIn } from './plan-texts.ts';
import { readCurrency } from './plans.ts';
import { grant, payment } from './schemas.ts';
import { readStatement } from './statement.ts';

export const memberStatement = z.object({
  currency: z.string().describe('Of an amount entered now.'),
  grants: z.array(grant).describe('Newest first.'),
  payments: z.array(payment).describe('Newest first.'),
});

export async function readMemberStatement(
  { db, now }: Services,
  { id }: UserRow,
  language: Language,
): Promise<z.infer<typeof memberStatement>> {
  const { grants, payments } = await readStatement(db, id, now());
  const { named } = await readPlanNamingIn(db, language);
  return {
    currency: await readCurrency(db),
    grants: grants.map(named),
    payments: payments.map(named),
  };
}

export async function readBillingRecord(
  { db, now }: Services,
  { id }: UserRow,
): Promise<Record<string, unknown>> {
  const checkouts = await db
    .selectFrom('orders')
    .select([
      'id',
      'plan_name',
      'days',
      'price as amount',
      'currency',
      'status',
      'session_id',
      'created_at',
    ])
    .where('user_id', '=', id)
    .where('status', 'not in', ['paid', 'processing', 'subscribed'])
    .orderBy('created_at')
    .execute();
  const subscriptions = await db
    .selectFrom('subscriptions')
    .select(['id', 'customer_id', 'plan_name', 'days', 'price', 'currency', 'status', 'created_at'])
    .where('user_id', '=', id)
    .orderBy('created_at')
    .execute();
  return {
    ...(await readStatement(db, id, now())),
    unpaid_checkouts: dated(checkouts),
    subscriptions: dated(subscriptions),
  };
}

/** Payments outlast an account, but not what they say about the person. */
export async function scrubReferences(trx: Database, user: UserRow): Promise<void> {
  const { pattern, scrub } = mentionsOf(user);
  const payments = await trx
    .selectFrom('manual_payments')
    .select(['grant_key', 'user_id', 'reference'])
    .where(sql<SqlBool>`(user_id = ${user.id} or lower(reference) like ${pattern} escape '!')`)
    .execute();
  for (const { grant_key, user_id, reference } of payments) {
    await trx
      .updateTable('manual_payments')
      .set({ reference: scrub(reference, user_id === user.id) })
      .where('grant_key', '=', grant_key)
      .execute();
  }
}
