import type { Database } from '../../../platform/database/tables.ts';
import type { Capability } from '../../capability.ts';
import type { AccountKey } from '../days.ts';
import { limitCalls } from './limit-calls.ts';
import { readLimits } from './limits.ts';
import { recordedBreaches } from './recorded-breaches.ts';
import { savedPlanCalls } from './saved-plan-calls.ts';
import { readPlans } from './saved-plans.ts';

/** A table's entries in every trading account of a user, each with its account's id. */
async function inEachAccount(
  db: Database,
  user_id: string,
  table: 'saved_plans' | 'trader_limits',
  read: (db: Database, owner: AccountKey) => Promise<object[]>,
): Promise<object[]> {
  const accounts = await db
    .selectFrom(table)
    .select('account_id')
    .distinct()
    .where('user_id', '=', user_id)
    .orderBy('account_id')
    .execute();
  const entries: object[] = [];
  for (const { account_id } of accounts) {
    for (const entry of await read(db, { user_id, account_id })) {
      entries.push({ account_id, ...entry });
    }
  }
  return entries;
}

/** Saved plans, and the limits that traders set themselves. */
export const discipline = {
  calls: { ...savedPlanCalls, ...limitCalls },
  record: async (services, { id }) => ({
    saved_plans: await inEachAccount(services.db, id, 'saved_plans', readPlans),
    limits: await inEachAccount(services.db, id, 'trader_limits', readLimits),
    limit_breaches: recordedBreaches(services, id),
  }),
  async erase(trx, { id }) {
    for (const table of ['saved_plans', 'trader_limits', 'judged_days'] as const) {
      await trx.deleteFrom(table).where('user_id', '=', id).execute();
    }
  },
} satisfies Capability;
