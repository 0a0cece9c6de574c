import { sql } from 'kysely';
import { countUsers } from '../accounts/user-filter.ts';
import { readCurrency } from '../billing/plans.ts';
import type { Money } from '../billing/schemas.ts';
import type { Database } from '../database/tables.ts';
import { utcDate } from '../time.ts';
import { countMessages } from './inbox.ts';
import type { Figures } from './schemas.ts';

/** What is left of the payments taken in a span. A dispute holds all of one until it is won. */
async function readRevenue(db: Database, from: number, to: number): Promise<Money[]> {
  // PostgreSQL sums bigints as a decimal, which would reach us as text.
  const { rows } = await sql<Money>`
    select currency, cast(sum(amount) as bigint) as amount from (
      select currency, price - amount_refunded as amount
      from orders join payments on payments.order_id = orders.id
      where paid_at >= ${from} and paid_at < ${to} and is_refunded = 0
        and not exists (select 1 from disputes where payment_id = payments.id and disputes.status != 'won')
      union all
      select currency, amount from manual_payments
      where created_at >= ${from} and created_at < ${to} and is_taken_back = 0
    ) as takings group by currency order by currency`.execute(db);
  return rows;
}

export async function readFigures(db: Database, now: number): Promise<Figures> {
  const today = new Date(now);
  const monthStart = (ahead: number): number =>
    Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead);
  const currency = await readCurrency(db);
  const revenue = await readRevenue(db, monthStart(0), monthStart(1));
  return {
    active: await countUsers(db, { status: 'active' }, now),
    on_trial: await countUsers(db, { status: 'trial' }, now),
    ending_soon: await countUsers(db, { status: 'ending' }, now),
    month: utcDate(now).slice(0, 7),
    revenue: revenue.find((sum) => sum.currency === currency) ?? { amount: 0, currency },
    other_revenue: revenue.filter((sum) => sum.currency !== currency),
    unhandled_messages: await countMessages(db, 'open'),
  };
}
