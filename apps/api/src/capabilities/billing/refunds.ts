import type { Services } from '../../platform/services.ts';
import { reportFailedRefund } from './payment-mail.ts';
import { recordNews, recordRefund } from './payments.ts';
import { nextReading } from './readings.ts';
import { requireStripe } from './stripe-gateway.ts';

/** Once a refund has failed the total can fall, so events no longer tell old news from new. */
async function askForTotal(services: Services, paymentId: string): Promise<void> {
  const reading = await nextReading(services.db);
  const amount_refunded = await requireStripe(services.stripe).sumRefunds(paymentId);
  await recordNews(services, paymentId, async (trx, now) => {
    const before = await trx
      .selectFrom('payments')
      .leftJoin('orders', 'orders.id', 'payments.order_id')
      .select(['reading', 'amount_refunded', 'plan_name', 'currency'])
      .where('payments.id', '=', paymentId)
      .executeTakeFirstOrThrow();
    if (before.reading > reading) return;
    await trx
      .updateTable('payments')
      .set({ reading, amount_refunded, is_refunded: 0 })
      .where('id', '=', paymentId)
      .execute();
    const { plan_name, currency } = before;
    const amount = before.amount_refunded - amount_refunded;
    if (amount <= 0 || plan_name === null || currency === null) return;
    await reportFailedRefund(trx, services, { plan_name, currency, amount, paymentId }, now);
  });
}

/** The money is back with the operator, so the days go back to the member. */
export async function applyFailedRefund(services: Services, paymentId: string): Promise<void> {
  // Marked first, so that a refund which is reported while we ask leads to another question.
  await recordNews(services, paymentId, (trx) =>
    trx
      .updateTable('payments')
      .set({ reading: 1 })
      .where((row) => row.and({ id: paymentId, reading: 0 }))
      .execute(),
  );
  await askForTotal(services, paymentId);
}

export async function applyRefund(
  services: Services,
  paymentId: string,
  refund: Parameters<typeof recordRefund>[2],
): Promise<void> {
  await recordRefund(services, paymentId, refund);
  const { reading } = await services.db
    .selectFrom('payments')
    .select('reading')
    .where('id', '=', paymentId)
    .executeTakeFirstOrThrow();
  if (reading > 0) await askForTotal(services, paymentId);
}
