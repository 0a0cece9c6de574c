import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { invalid } from '../../platform/http/api-error.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { readCurrency, readPlans, toPlan, type PlanRow } from './plans.ts';
import type { AdminPlan, planRequest } from './schemas.ts';

/** Stripe refuses less than about half a US dollar. */
const LOWEST_PRICE = 50;

export async function listAdminPlans(db: Database): Promise<AdminPlan[]> {
  const currency = await readCurrency(db);
  return (await readPlans(db)).map((row) => ({
    ...toPlan(row, currency),
    slug: row.slug,
    stripe_product_id: row.stripe_product_id,
  }));
}

function described(plan: PlanRow, currency: string): Record<string, string> {
  return {
    [t('auditName')]: plan.name,
    [t('auditPrice')]: priceWithCode(plan.price, currency),
    [t('auditDescription')]: plan.description,
    [t('auditFeatures')]: plan.features.replaceAll('\n', '; '),
    [t('auditPopular')]: plan.is_popular ? t('yes') : t('no'),
    [t('stripeProductLabel')]: plan.stripe_product_id ?? '',
  };
}

/** An order holds its own copy of the terms, so one that is open keeps them. */
export function editPlan({ slug, ...request }: z.output<typeof planRequest>): Change {
  return async (trx) => {
    const plans = await readPlans(trx);
    const plan = plans.find((row) => row.slug === slug);
    if (!plan) throw invalid(() => ({ slug: t('unknownPlan') }));
    if (plan.is_trial && request.price > 0) throw invalid(() => ({ price: t('trialNotFree') }));
    if (!plan.is_trial && request.price < LOWEST_PRICE)
      throw invalid(() => ({ price: t('priceTooLow') }));
    const product = request.stripe_product_id || null;
    const rival = plans.find((row) => product && row !== plan && row.stripe_product_id === product);
    if (rival)
      throw invalid(() => ({ stripe_product_id: t('productTaken', { plan: rival.name }) }));

    const edits = {
      ...request,
      features: request.features.join('\n'),
      is_popular: Number(request.is_popular),
      stripe_product_id: product,
    };
    const currency = await readCurrency(trx);
    const changes = differences(
      described(plan, currency),
      described({ ...plan, ...edits }, currency),
    );
    if (changes.length === 0) return null;
    await trx.updateTable('plans').set(edits).where('slug', '=', slug).execute();
    return {
      area: 'plans',
      summary: t('changedPlan', { plan: plan.name, changes: changes.join('; ') }),
    };
  };
}
