import type { z } from 'zod';
import type { Database } from '../../../platform/database/tables.ts';
import { isoTime } from '../../../platform/runtime/time.ts';
import type { Wording } from '../../../platform/runtime/wording.ts';
import { readPlanNaming } from '../plan-texts.ts';
import { sumByCurrency, type Movement, type Movements } from './movements.ts';
import { nameIn, readMethodNames, readPlanNames } from './names.ts';
import { movementsMatching } from './payment-filter.ts';
import type { ListedPayment, paymentsQuery, paymentsReply } from './schemas.ts';

type PaymentPage = Omit<z.infer<typeof paymentsReply>, 'success' | 'message'>;
export type Payment = Omit<ListedPayment, 'method_name'>;

/** Sorting times alone is cheap, and spares a long list from reading every older row whole. */
async function downTo(movements: Movements, count: number): Promise<Movements> {
  const oldest = await movements
    .select('moved_at')
    .orderBy('moved_at', 'desc')
    .limit(1)
    .offset(count - 1)
    .executeTakeFirst();
  return oldest ? movements.where('moved_at', '>=', oldest.moved_at) : movements;
}

export function newestFirst(movements: Movements, limit: number, offset = 0): Promise<Movement[]> {
  return movements
    .selectAll()
    .orderBy('moved_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
}

export async function withBuyers(db: Database, rows: Movement[]): Promise<Payment[]> {
  if (rows.length === 0) return [];
  const users = await db
    .selectFrom('users')
    .select(['id', 'email', 'first_name', 'last_name'])
    .where('id', 'in', [...new Set(rows.map((row) => row.user_id))])
    .where('deleted_at', 'is', null)
    .execute();
  const buyers = new Map(users.map((user) => [user.id, user]));
  return rows.map(({ user_id, moved_at, ...movement }) => {
    const buyer = buyers.get(user_id);
    const name = buyer ? `${buyer.first_name} ${buyer.last_name}`.trim() : '';
    return { ...movement, created_at: isoTime(moved_at), name, email: buyer?.email ?? null };
  });
}

export async function readPayments(
  db: Database,
  { page_number, per_page, ...filter }: z.output<typeof paymentsQuery>,
): Promise<Wording<PaymentPage>> {
  const movements = (await movementsMatching(db, filter))();
  const sums = await sumByCurrency(movements);
  const total = sums.reduce((count, sum) => count + sum.count, 0);
  const end = page_number * per_page;
  const recent = total > end ? await downTo(movements, end) : movements;
  const rows = await newestFirst(recent, per_page, end - per_page);
  const payments = await withBuyers(db, rows);
  const [planNames, methodNames] = [await readPlanNames(db), await readMethodNames(db)];
  const { named } = await readPlanNaming(db);
  return () => {
    const methods = methodNames();
    return {
      data: payments.map((row) => ({ ...named(row), method_name: nameIn(methods, row.method) })),
      total,
      total_pages: Math.ceil(total / per_page),
      sums,
      plans: planNames(),
      methods,
    };
  };
}
