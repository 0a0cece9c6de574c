import { borrowedPlan, sameSettings, type DayLog, type DaySettings } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { dateBefore, readStoredDay, type AccountKey } from '../days.ts';
import type { DayKey } from '../tables.ts';
import { readTotals } from '../totals.ts';

/** Whether an import made the day, and the trader has not changed its plan since. */
export async function hasBorrowedPlan(db: Database, key: DayKey, log: DayLog): Promise<boolean> {
  const row = await db
    .selectFrom('imported_days')
    .select('plan')
    .where((day) => day.and(key))
    .executeTakeFirst();
  if (!row || log.earlier_plans.length > 0) return false;
  return sameSettings(log, JSON.parse(row.plan) as DaySettings);
}

/** The last plan that the trader chose. A borrowed one may be a default that stood in for it. */
export async function latestPlan(db: Database, account: AccountKey): Promise<DaySettings | null> {
  const newestFirst = db
    .selectFrom('days')
    .select(['user_id', 'account_id', 'date'])
    .where((day) => day.and(account))
    .orderBy('date', 'desc')
    .limit(1);
  const last = await newestFirst.executeTakeFirst();
  const log = last && (await readStoredDay(db, last));
  if (!last || !log) return null;
  if (!(await hasBorrowedPlan(db, last, log))) return log;
  const imported = db
    .selectFrom('imported_days')
    .select('date')
    .where((day) => day.and(account));
  const own = await newestFirst.where('date', 'not in', imported).executeTakeFirst();
  return own ? readStoredDay(db, own) : null;
}

/** Begins the day of a date that has no plan. The caller saves it. */
export async function openDay(
  trx: Database,
  key: DayKey,
  latest: DaySettings | null,
  openingBalance: string | null | undefined,
): Promise<DayLog> {
  const { date: _date, ...account } = key;
  const before = await dateBefore(trx, key);
  const [previous] = before ? await readTotals(trx, account, { from: before, to: before }) : [];
  const plan = borrowedPlan(latest, [
    previous?.current_balance,
    openingBalance,
    previous?.init_balance,
  ]);
  await trx
    .insertInto('imported_days')
    .values({ ...key, plan: JSON.stringify(plan) })
    .execute();
  return { ...plan, earlier_plans: [], marks: [], note: '', imported: true };
}
