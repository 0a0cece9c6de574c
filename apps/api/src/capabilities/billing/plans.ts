import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { hasTwoDecimals, readUncheckedCurrency } from '../../platform/site/currency.ts';
import { t } from './messages.ts';
import type { Plan } from './schemas.ts';

export type PlanRow = Tables['plans'];

export function readPlans(db: Database): Promise<PlanRow[]> {
  return db.selectFrom('plans').selectAll().orderBy('position').execute();
}

/** A bad currency stops sales. A default in its place would charge a price that nobody set. */
export async function readCurrency(db: Database): Promise<string> {
  const currency = await readUncheckedCurrency(db);
  if (hasTwoDecimals(currency)) return currency;
  throw new ApiError('payments_not_set_up', () => t('badCurrency'));
}

export function toPlan(row: PlanRow, currency: string): Plan {
  return {
    stripe_product_id: row.stripe_product_id ?? row.slug,
    name: row.name,
    price: row.price,
    currency,
    days: row.days,
    description: row.description,
    features: row.features.split('\n').filter(Boolean),
    renews: row.renews === 1,
    is_trial: row.is_trial === 1,
    is_popular: row.is_popular === 1,
  };
}

/** The slug still works after a product is linked, for a page that was loaded before. */
export function findPlan(db: Database, id: string): Promise<PlanRow> {
  return db
    .selectFrom('plans')
    .selectAll()
    .where((row) => row.or([row('stripe_product_id', '=', id), row('slug', '=', id)]))
    .executeTakeFirstOrThrow(() => invalid(() => ({ plan_id: t('unknownPlan') })));
}

/** A hidden plan is on sale too, to whoever has its link. */
export async function findPlanOnSale(db: Database, id: string): Promise<PlanRow> {
  const plan = await findPlan(db, id);
  if (plan.status === 'retired') throw invalid(() => ({ plan_id: t('retiredPlan') }));
  return plan;
}
