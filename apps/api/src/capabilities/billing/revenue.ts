import { sql } from 'kysely';
import { z } from 'zod';
import type { Database } from '../../platform/database/tables.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import { readCurrency } from './plans.ts';
import { money, type Money } from './schemas.ts';

export const revenueFigures = z.object({
  month: z.string().describe('The month of `revenue`, in UTC, such as 2026-05.'),
  revenue: money.describe(
    "This month's payments in the site's currency, less this month's refunds. It can be negative.",
  ),
  other_revenue: z.array(money).describe('The same in a currency that the site used before.'),
});

/** The payments of a span, less what went back in it, whenever that was paid. */
async function readRevenue(db: Database, from: number, to: number): Promise<Money[]> {
  // PostgreSQL sums bigints as a decimal, which would reach us as text.
  const { rows } = await sql<Money>`
    select currency, cast(sum(amount) as bigint) as amount from (
      select currency, price as amount from orders where paid_at >= ${from} and paid_at < ${to}
      union all
      select currency, -amount from clawbacks join orders on orders.id = clawbacks.order_id
      where clawbacks.created_at >= ${from} and clawbacks.created_at < ${to}
      union all
      select currency, amount from manual_payments where created_at >= ${from} and created_at < ${to}
      union all
      select currency, -amount from manual_payments
      where is_taken_back = 1 and exists (
        select 1 from ledger
        where ledger.user_id = manual_payments.user_id and ledger.grant_key = manual_payments.grant_key
          and kind = 'withdrawal' and ledger.created_at >= ${from} and ledger.created_at < ${to}
      )
    ) as takings group by currency order by currency`.execute(db);
  return rows;
}

export async function readRevenueFigures(
  db: Database,
  now: number,
): Promise<z.infer<typeof revenueFigures>> {
  const today = new Date(now);
  const monthStart = (ahead: number): number =>
    Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead);
  const currency = await readCurrency(db);
  const revenue = await readRevenue(db, monthStart(0), monthStart(1));
  return {
    month: utcDate(now).slice(0, 7),
    revenue: revenue.find((sum) => sum.currency === currency) ?? { amount: 0, currency },
    other_revenue: revenue.filter((sum) => sum.currency !== currency && sum.amount !== 0),
  };
}
