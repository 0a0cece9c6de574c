/** One user's grants and payments, as the admin and the user's own download show them. */
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY, isoTime } from '../../platform/runtime/time.ts';
import { readLedgers } from './ledger.ts';
import type { GrantRecord, PaymentRecord } from './schemas.ts';
import { unusedAt } from './timeline.ts';

type Ledger = Tables['ledger'][];
type Manual = Tables['manual_payments'][];

function toGrants(ledger: Ledger, manual: Manual, now: number): GrantRecord[] {
  const unused = unusedAt(ledger, now);
  const statusOf = (key: string): GrantRecord['status'] => {
    const { kind } = ledger.findLast((entry) => entry.grant_key === key) ?? {};
    if (kind === 'withdrawal') return 'taken_back';
    if (kind === 'reversal') return 'reversed';
    const place = unused.findIndex(({ grantKey }) => grantKey === key);
    return place < 0 ? 'used' : place === 0 ? 'running' : 'queued';
  };
  return ledger
    .filter((entry) => entry.kind === 'grant')
    .map(({ position, grant_key: key, source, plan_name, days, created_at }) => ({
      id: String(position),
      source,
      plan_name,
      days,
      days_left: Math.ceil((unused.find(({ grantKey }) => grantKey === key)?.left ?? 0) / DAY),
      status: statusOf(key),
      reference: manual.find((payment) => payment.grant_key === key)?.reference ?? null,
      created_at: isoTime(created_at),
    }));
}

function toManualPayments(ledger: Ledger, manual: Manual): PaymentRecord[] {
  return ledger.flatMap(({ kind, grant_key, position, plan_name, days }) => {
    const payment = kind === 'grant' && manual.find((paid) => paid.grant_key === grant_key);
    if (!payment) return [];
    const { amount, currency, reference, is_taken_back, created_at } = payment;
    return {
      id: `manual-${position}`,
      method: 'manual',
      plan_name,
      days,
      amount,
      currency,
      amount_refunded: is_taken_back ? amount : 0,
      status: is_taken_back ? 'taken_back' : 'paid',
      reference,
      created_at: isoTime(created_at),
    };
  });
}

async function readCardPayments(db: Database, userId: string): Promise<PaymentRecord[]> {
  const orders = await db
    .selectFrom('orders')
    .leftJoin('payments', 'payments.order_id', 'orders.id')
    .selectAll('orders')
    .select(['payments.id as reference', 'amount_refunded', 'is_refunded'])
    .select((query) =>
      query
        .selectFrom('disputes')
        .select('disputes.id')
        .whereRef('payment_id', '=', 'payments.id')
        .where('disputes.status', '!=', 'won')
        .limit(1)
        .as('dispute'),
    )
    .where('user_id', '=', userId)
    .where('status', 'in', ['paid', 'processing'])
    .execute();
  const statusOf = (order: (typeof orders)[number]): PaymentRecord['status'] => {
    if (order.status === 'processing') return 'processing';
    if (order.is_refunded) return 'refunded';
    if (order.dispute) return 'disputed';
    return order.amount_refunded ? 'partly_refunded' : 'paid';
  };
  return orders.map((order) => ({
    id: order.id,
    method: 'card',
    plan_name: order.plan_name,
    days: order.days,
    amount: order.price,
    currency: order.currency,
    amount_refunded: order.amount_refunded ?? 0,
    status: statusOf(order),
    reference: order.reference,
    created_at: isoTime(order.paid_at ?? order.created_at),
  }));
}

/** Both newest first. */
export async function readStatement(
  db: Database,
  userId: string,
  now: number,
): Promise<{ grants: GrantRecord[]; payments: PaymentRecord[] }> {
  const ledger = await readLedgers(db, [userId]);
  const manual = await db
    .selectFrom('manual_payments')
    .selectAll()
    .where('user_id', '=', userId)
    .execute();
  const payments = [...(await readCardPayments(db, userId)), ...toManualPayments(ledger, manual)];
  payments.sort((a, b) => a.created_at.localeCompare(b.created_at));
  return { grants: toGrants(ledger, manual, now).reverse(), payments: payments.reverse() };
}
