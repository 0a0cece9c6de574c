/** Adding to the catalogue, and putting it in order. A plan is retired, never deleted. */
import type { z } from 'zod';
import { foldForSearch } from '../../accounts/users.ts';
import { applyChange, differences, type Change } from '../../platform/audit/audit.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { described, requireSellable } from './plan-editing.ts';
import { readCurrency, readPlans, type PlanRow } from './plans.ts';
import { MAX_PLANS, type newPlanRequest, type planOrderRequest } from './schemas.ts';

/** The ledger files days that came from no plan under these. */
const RESERVED = ['manual', 'import', 'moved-in'];

function slugFor(name: string, plans: PlanRow[]): string {
  const stem =
    foldForSearch(name)
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'plan';
  const taken = new Set([...RESERVED, ...plans.map(({ slug }) => slug)]);
  let slug = stem;
  for (let count = 2; taken.has(slug); count += 1) slug = `${stem}-${count}`;
  return slug;
}

/** Returns the plan's slug. The very same plan sent twice, as by a double tap, is added once. */
export async function addPlan(
  services: Services,
  adminId: string,
  request: z.output<typeof newPlanRequest>,
): Promise<string> {
  let slug = '';
  await applyChange(services, adminId, async (trx) => {
    const plans = await readPlans(trx);
    const currency = await readCurrency(trx);
    const plan: PlanRow = {
      ...request,
      slug: slugFor(request.name, plans),
      position: (plans.at(-1)?.position ?? 0) + 1,
      features: request.features.join('\n'),
      renews: Number(request.renews),
      is_popular: Number(request.is_popular),
      is_trial: 0,
      stripe_product_id: request.stripe_product_id || null,
    };
    const wanted = described(plan, currency);
    const twin = plans.find((row) => differences(described(row, currency), wanted).length === 0);
    ({ slug } = twin ?? plan);
    if (twin) return null;
    requireSellable(plan, plans, currency);
    if (plans.length >= MAX_PLANS)
      throw new ApiError('too_many_plans', () => t('tooManyPlans', { max: MAX_PLANS }));

    await trx.insertInto('plans').values(plan).execute();
    const summary = t('addedPlan', {
      plan: plan.name,
      price: priceWithCode(plan.price, currency),
      days: plan.days,
      renews: String(request.renews),
    });
    return { area: 'plans', summary };
  });
  return slug;
}

export function orderPlans({ slugs }: z.output<typeof planOrderRequest>): Change {
  return async (trx) => {
    const plans = await readPlans(trx);
    if (slugs.length !== plans.length || !plans.every(({ slug }) => slugs.includes(slug)))
      throw new ApiError('stale_order', () => t('staleOrder'));
    if (plans.every(({ slug }, index) => slug === slugs[index])) return null;
    for (const [index, slug] of slugs.entries()) {
      await trx
        .updateTable('plans')
        .set({ position: index + 1 })
        .where('slug', '=', slug)
        .execute();
    }
    const names = slugs.map((slug) => plans.find((plan) => plan.slug === slug)?.name);
    return { area: 'plans', summary: t('orderedPlans', { plans: names.join('; ') }) };
  };
}
