/** The one query of all money received and returned. The list, its export and every sum read it. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Database } from '../../../platform/database/tables.ts';
import type { Money } from '../schemas.ts';
import type { Span } from './months.ts';
import type { MovementKind } from './schemas.ts';

export interface Movement extends Money {
  id: string;
  user_id: string;
  moved_at: number;
  kind: MovementKind;
  plan_slug: string;
  plan_name: string;
  /** `card`, `subscription`, `manual`, or the id of a payment method. */
  method: string;
  reference: string | null;
}

export type Movements = SelectQueryBuilder<{ movements: Movement }, 'movements', object>;

const CARD = sql`
  orders.user_id, orders.currency, orders.plan_slug, orders.plan_name,
  case when orders.invoice_id is null then 'card' else 'subscription' end as method,
  (select payments.id from payments where payments.order_id = orders.id) as reference`;

/** What only a row of the list needs is a subquery, which a sum never runs. */
const MANUAL = sql`
  manual_payments.user_id, manual_payments.currency, coalesce(manual_payments.plan_slug, 'manual'),
  (select plan_name from ledger where grant_key = manual_payments.grant_key and kind = 'grant'),
  coalesce(manual_payments.method_id, 'manual'), manual_payments.reference`;

/** Money that went back is negative, and is dated when it went, whenever it was paid. */
export function movementsIn(db: Database, { from, to }: Span): Movements {
  const during = (column: string): unknown =>
    sql`${sql.ref(column)} >= ${from} and ${sql.ref(column)} < ${to}`;
  const union = sql<Movement>`(
    select 'order:' || orders.id as id, orders.paid_at as moved_at, orders.price as amount,
      case when orders.is_renewal = 1 then 'renewal' else 'payment' end as kind, ${CARD}
    from orders where ${during('orders.paid_at')}
    union all
    select 'clawback:' || clawbacks.id, clawbacks.created_at, -clawbacks.amount,
      case when clawbacks.amount > 0 then 'refund' else 'recovered' end, ${CARD}
    from clawbacks join orders on orders.id = clawbacks.order_id
    where ${during('clawbacks.created_at')}
    union all
    select 'manual:' || manual_payments.grant_key, manual_payments.created_at,
      manual_payments.amount, 'payment', ${MANUAL}
    from manual_payments where ${during('manual_payments.created_at')}
    union all
    select 'taken_back:' || manual_payments.grant_key, taking.created_at,
      -manual_payments.amount, 'taken_back', ${MANUAL}
    from ledger as taking join manual_payments on manual_payments.grant_key = taking.grant_key
    where taking.kind = 'withdrawal' and ${during('taking.created_at')}
  )`;
  return db.selectFrom(union.as('movements'));
}

/** PostgreSQL sums bigints as a decimal, which would reach us as text. */
export const SUM = sql<number>`cast(sum(amount) as bigint)`;

/** Currencies are never added together. */
export function sumByCurrency(movements: Movements): Promise<(Money & { count: number })[]> {
  return movements
    .select(['currency', SUM.as('amount'), sql<number>`count(*)`.as('count')])
    .groupBy('currency')
    .orderBy('currency')
    .execute();
}
