import { fromCents } from '@app/tracker-kit';
import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError, invalid } from '../../platform/http/api-error.ts';
import { sha256 } from '../../platform/runtime/digest.ts';
import { lowestPrice } from '../../platform/site/currency.ts';
import { readOwnTextRows } from '../../platform/site/own-texts.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { readCurrency, readPlans, toPlan, type PlanRow } from './plans.ts';
import type { AdminPlan, planRequest } from './schemas.ts';

/** Stripe bills at least once in three years. */
const LONGEST_PERIOD = 1095;

/** Of all that the editor's form holds, and of the currency that its price was typed in. */
function revisionOf({ position: _position, ...plan }: PlanRow, currency: string): string {
  const fields = Object.entries({ ...plan, currency }).sort(([a], [b]) => (a < b ? -1 : 1));
  return sha256(JSON.stringify(fields)).slice(0, 16);
}

export async function listAdminPlans(db: Database): Promise<AdminPlan[]> {
  const currency = await readCurrency(db);
  return (await readPlans(db)).map((row) => ({
    ...toPlan(row, currency),
    slug: row.slug,
    stripe_product_id: row.stripe_product_id,
    status: row.status,
    lowest_price: row.is_trial ? 0 : lowestPrice(currency),
    revision: revisionOf(row, currency),
  }));
}

export function described(plan: PlanRow, currency: string): Record<string, string> {
  return {
    [t('auditName')]: plan.name,
    [t('auditPrice')]: priceWithCode(plan.price, currency),
    [t('auditDays')]: String(plan.days),
    [t('auditRenews')]: plan.renews ? t('yes') : t('no'),
    [t('auditStatus')]: t('status', { status: plan.status }),
    [t('auditDescription')]: plan.description,
    [t('auditFeatures')]: plan.features.replaceAll('\n', '; '),
    [t('auditPopular')]: plan.is_popular ? t('yes') : t('no'),
    [t('stripeProductLabel')]: plan.stripe_product_id ?? '',
  };
}

/** Refuses a plan that Stripe would not sell, or that could be mistaken for another. */
export function requireSellable(plan: PlanRow, plans: PlanRow[], currency: string): void {
  const lowest = lowestPrice(currency);
  if (plan.is_trial && plan.price > 0) throw invalid(() => ({ price: t('trialNotFree') }));
  if (plan.is_trial && plan.renews) throw invalid(() => ({ renews: t('trialRenews') }));
  if (!plan.is_trial && plan.status !== 'retired' && plan.price < lowest)
    throw invalid(() => ({ price: t('priceTooLow', { lowest: fromCents(BigInt(lowest)) }) }));
  if (plan.renews && plan.days > LONGEST_PERIOD)
    throw invalid(() => ({ days: t('periodTooLong', { max: LONGEST_PERIOD }) }));
  const { slug, stripe_product_id: product } = plan;
  const rival =
    product && plans.find((row) => row.slug !== slug && row.stripe_product_id === product);
  if (rival) throw invalid(() => ({ stripe_product_id: t('productTaken', { plan: rival.name }) }));
}

/** An order or a subscription holds its own copy of the terms, so its buyer keeps them. */
export function editPlan({ slug, revision, ...request }: z.output<typeof planRequest>): Change {
  return async (trx) => {
    const plans = await readPlans(trx);
    const plan = plans.find((row) => row.slug === slug);
    if (!plan) throw invalid(() => ({ slug: t('unknownPlan') }));
    const edits = {
      ...request,
      days: request.days ?? plan.days,
      renews: Number(request.renews ?? plan.renews),
      status: request.status ?? plan.status,
      features: request.features.join('\n'),
      is_popular: Number(request.is_popular),
      stripe_product_id: request.stripe_product_id || null,
    };
    const edited = { ...plan, ...edits };
    const currency = await readCurrency(trx);
    requireSellable(edited, plans, currency);

    const changes = differences(described(plan, currency), described(edited, currency));
    // Before the revision, so that a save whose reply was lost can be repeated.
    if (changes.length === 0) return null;
    if (revision !== undefined && revision !== revisionOf(plan, currency)) {
      const data = await listAdminPlans(trx);
      throw new ApiError('stale_revision', () => t('stalePlan'), { data });
    }
    await trx.updateTable('plans').set(edits).where('slug', '=', slug).execute();
    return {
      area: 'plans',
      summary: t('changedPlan', { plan: plan.name, changes: changes.join('; ') }),
    };
  };
}

/** Keeps the site's name true in the features, where it stands as a whole word. */
export async function renameInFeatures(trx: Database, from: string, to: string): Promise<void> {
  const escaped = from.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const name = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'gu');
  const renamed = (features: string): string => {
    // A feature may hold the new name already, with the old one inside it.
    const parts = to.includes(from) ? features.split(to) : [features];
    return parts.map((part) => part.replace(name, () => to)).join(to);
  };
  for (const plan of await readPlans(trx)) {
    const features = renamed(plan.features);
    if (features === plan.features) continue;
    await trx.updateTable('plans').set({ features }).where('slug', '=', plan.slug).execute();
  }
  // With the base that each was written for, so that none of them falls out of date.
  for (const { base, text, ...key } of await readOwnTextRows(trx, {
    kind: 'plan',
    field: 'features',
  })) {
    await trx
      .updateTable('own_texts')
      .set({ base: renamed(base), text: renamed(text) })
      .where((row) => row.and(key))
      .execute();
  }
}
