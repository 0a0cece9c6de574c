import { z } from 'zod';
import type { Database } from '../../platform/database/tables.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import { monthStart } from './numbers/months.ts';
import { movementsIn, sumByCurrency } from './numbers/movements.ts';
import { readCurrency } from './plans.ts';
import { money } from './schemas.ts';

export const revenueFigures = z.object({
  month: z.string().describe('The month of `revenue`, in UTC, such as 2026-05.'),
  revenue: money.describe(
    "This month's payments in the site's currency, less this month's refunds. It can be negative.",
  ),
  other_revenue: z.array(money).describe('The same in a currency that the site used before.'),
});

export async function readRevenueFigures(
  db: Database,
  now: number,
): Promise<z.infer<typeof revenueFigures>> {
  const currency = await readCurrency(db);
  const revenue = await sumByCurrency(
    movementsIn(db, { from: monthStart(now), to: monthStart(now, 1) }),
  );
  return {
    month: utcDate(now).slice(0, 7),
    revenue: revenue.find((sum) => sum.currency === currency) ?? { amount: 0, currency },
    other_revenue: revenue.filter((sum) => sum.currency !== currency && sum.amount !== 0),
  };
}
