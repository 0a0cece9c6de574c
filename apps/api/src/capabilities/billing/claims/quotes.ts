/** A buyer leaves for a wallet or a bank between seeing a price and sending the reference. */
import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { invalid } from '../../../platform/http/api-error.ts';
import { DAY, isoTime } from '../../../platform/runtime/time.ts';
import type { Services } from '../../../platform/services.ts';
import { findPlan, findPlanOnSale, readCurrency } from '../plans.ts';
import { t } from './messages.ts';
import type { Quote, quoteRequest } from './schemas.ts';
import type { Terms } from './tables.ts';

export const QUOTE_LIFETIME = 3 * DAY;

export async function presentTerms(db: Database, planId: string): Promise<Terms> {
  const { slug, name, days, price, is_trial } = await findPlanOnSale(db, planId);
  if (is_trial) throw invalid(() => ({ plan_id: t('freePlan') }));
  const currency = await readCurrency(db);
  return { plan_slug: slug, plan_name: name, days, amount: price, currency };
}

/** It holds even if the plan has been retired since. */
export async function findQuote(
  db: Database,
  user_id: string,
  { plan_id, quote_id: id }: z.output<typeof quoteRequest>,
  now: number,
): Promise<Tables['quotes'] | undefined> {
  if (!id) return undefined;
  const { slug: plan_slug } = await findPlan(db, plan_id);
  return db
    .selectFrom('quotes')
    .selectAll()
    .where((row) => row.and({ id, user_id, plan_slug }))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

async function holdTerms(
  trx: Database,
  held: Terms & { user_id: string },
  expires_at: number,
): Promise<Tables['quotes']> {
  const renewed = await trx
    .updateTable('quotes')
    .set({ expires_at })
    .where((row) => row.and(held))
    .returningAll()
    .executeTakeFirst();
  if (renewed) return renewed;
  const quote = { ...held, id: randomUUID(), expires_at };
  await trx.insertInto('quotes').values(quote).execute();
  return quote;
}

export function quotePlan(
  { db, now }: Services,
  user_id: string,
  request: z.output<typeof quoteRequest>,
): Promise<Quote> {
  return db.transaction().execute(async (trx) => {
    await lockCaller(trx, user_id);
    const earlier = await findQuote(trx, user_id, request, now());
    const quote =
      earlier ??
      (await holdTerms(
        trx,
        { ...(await presentTerms(trx, request.plan_id)), user_id },
        now() + QUOTE_LIFETIME,
      ));
    return { ...quote, expires_at: isoTime(quote.expires_at) };
  });
}
