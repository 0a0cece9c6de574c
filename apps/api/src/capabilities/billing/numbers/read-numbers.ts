import { setImmediate } from 'node:timers/promises';
import type { z } from 'zod';
import type { Wording } from '../../../platform/runtime/wording.ts';
import type { Services } from '../../../platform/services.ts';
import { readCurrency } from '../plans.ts';
import { NOBODY, readMemberNumbers, type Headcount } from './member-numbers.ts';
import { refreshMilestones } from './milestone-store.ts';
import { lastMonths, monthStart } from './months.ts';
import { movementsIn, SUM, type Movement } from './movements.ts';
import { nameIn, readMethodNames, readPlanNames, type Named } from './names.ts';
import type { MonthNumbers, Numbers, numbersQuery } from './schemas.ts';

type Takings = Pick<Movement, 'currency' | 'plan_slug' | 'method' | 'amount'>;

const sumOf = (rows: Takings[]): number => rows.reduce((sum, { amount }) => sum + amount, 0);

function splitBy(
  rows: Takings[],
  field: 'plan_slug' | 'method',
  names: Named[],
): Numbers['by_plan'] {
  return [...new Set(rows.map((row) => row[field]))]
    .map((id) => ({
      id,
      name: nameIn(names, id),
      amount: sumOf(rows.filter((row) => row[field] === id)),
    }))
    .sort((a, b) => b.amount - a.amount || a.id.localeCompare(b.id));
}

export async function readNumbers(
  services: Services,
  query: z.output<typeof numbersQuery>,
): Promise<Wording<Numbers>> {
  const { db } = services;
  await refreshMilestones(services);
  const now = services.now();
  const siteCurrency = await readCurrency(db);
  const currency = query.currency ?? siteCurrency;
  const currencies = new Set([siteCurrency, currency]);
  const takings: Takings[] = [];
  const months: MonthNumbers[] = [];

  const earlier = { from: 0, to: monthStart(now, 1 - query.months) };
  let before: Headcount = await readMemberNumbers(db, earlier, NOBODY);
  for (const { month, from, to } of lastMonths(now, query.months)) {
    // SQLite answers without waiting, so other requests get their turn here.
    await setImmediate();
    const sums = await movementsIn(db, { from, to })
      .select(['currency', 'plan_slug', 'method', SUM.as('amount')])
      .groupBy(['currency', 'plan_slug', 'method'])
      .execute();
    for (const sum of sums) currencies.add(sum.currency);
    const counted = sums.filter((sum) => sum.currency === currency);
    takings.push(...counted);
    const members = await readMemberNumbers(db, { from, to: Math.min(to, now + 1) }, before);
    months.push({ month, revenue: sumOf(counted), ...members });
    before = members;
  }

  const [planNames, methodNames] = [await readPlanNames(db), await readMethodNames(db)];
  return () => ({
    currency,
    currencies: [...currencies],
    revenue: sumOf(takings),
    months,
    by_plan: splitBy(takings, 'plan_slug', planNames()),
    by_method: splitBy(takings, 'method', methodNames()),
  });
}
