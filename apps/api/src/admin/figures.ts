import { sql } from 'kysely';
import { countUsers } from '../accounts/user-filter.ts';
import { readCurrency } from '../billing/plans.ts';
import type { Money } from '../billing/schemas.ts';
import type { Database } from '../database/tables.ts';
import { utcDate } from '../time.ts';
import { countMessages } from './inbox.ts';
import type { Figures } from './schemas.ts';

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
    other_revenue: revenue.filter((sum) => sum.currency !== currency && sum.amount !== 0),
    unhandled_messages: await countMessages(db, 'open'),
  };
}
