import { MAX_SAVED_PLANS, type DaySettings, type SavedPlan } from '@app/tracker-kit';
import type { Database } from '../../../platform/database/tables.ts';
import { ApiError, invalid } from '../../../platform/http/api-error.ts';
import type { AccountKey } from '../days.ts';
import { t } from './messages.ts';

/** Oldest first, so that a plan keeps its place on the screen. */
export async function readPlans(db: Database, owner: AccountKey): Promise<SavedPlan[]> {
  const rows = await db
    .selectFrom('saved_plans')
    .select(['id', 'name', 'settings'])
    .where((plan) => plan.and({ ...owner }))
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, settings: JSON.parse(row.settings) as DaySettings }));
}

function requireFreeName(others: SavedPlan[], name: string): void {
  const twin = others.find((plan) => plan.name.toLowerCase() === name.toLowerCase());
  if (twin) throw invalid(() => ({ name: t('nameTaken', { name: twin.name }) }));
}

/** Saves a plan under the user's lock. The same id again replaces it, so a repeat adds nothing. */
export async function savePlan(
  trx: Database,
  owner: AccountKey,
  { id, name, settings }: SavedPlan,
  now: number,
): Promise<void> {
  const others = (await readPlans(trx, owner)).filter((plan) => plan.id !== id);
  if (others.length >= MAX_SAVED_PLANS) {
    throw new ApiError('saved_plans_full', () => t('tooManyPlans', { max: MAX_SAVED_PLANS }));
  }
  requireFreeName(others, name);
  const content = { name, settings: JSON.stringify(settings) };
  await trx
    .insertInto('saved_plans')
    .values({ ...owner, id, ...content, created_at: now })
    .onConflict((same) => same.columns(['user_id', 'account_id', 'id']).doUpdateSet(content))
    .execute();
}

export async function renamePlan(
  trx: Database,
  owner: AccountKey,
  { id, name }: Pick<SavedPlan, 'id' | 'name'>,
): Promise<void> {
  const plans = await readPlans(trx, owner);
  const others = plans.filter((plan) => plan.id !== id);
  if (others.length === plans.length) throw new ApiError('saved_plan_gone', () => t('planMissing'));
  requireFreeName(others, name);
  await trx
    .updateTable('saved_plans')
    .set({ name })
    .where((plan) => plan.and({ ...owner, id }))
    .execute();
}

export async function deletePlan(trx: Database, owner: AccountKey, id: string): Promise<void> {
  await trx
    .deleteFrom('saved_plans')
    .where((plan) => plan.and({ ...owner, id }))
    .execute();
}
