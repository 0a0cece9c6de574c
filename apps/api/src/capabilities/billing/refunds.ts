import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { reportFailedRefund } from './payment-mail.ts';
import { recordNews, recordRefund } from './payments.ts';
import { nextReading } from './readings.ts';
import { requireStripe } from './stripe-gateway.ts';

/** The reading of a payment whose refund has failed, until its total is first stored. */
const MARKED = 1;

const isRefusal = (error: unknown): boolean =>
  error instanceof ApiError && error.code === 'payments_not_set_up';

/**
 * Once a refund has failed the total can fall, so events no longer tell old news from new.
 * @param failed The amount that has just failed. If the key may not list refunds, the first such
 * news is taken at its word, so that the member is not left with neither days nor money.
 */
async function askForTotal(services: Services, paymentId: string, failed = 0): Promise<void> {
  const reading = MARKED + (await nextReading(services.db));
  const total = await requireStripe(services.stripe)
    .sumRefunds(paymentId)
    .catch((error: unknown) => {
      if (failed > 0 && isRefusal(error)) return null;
      throw error;
    });
  await recordNews(services, paymentId, async (trx, now) => {
    const before = await trx
      .selectFrom('payments')
      .leftJoin('orders', 'orders.id', 'payments.order_id')
      .select(['reading', 'amount_refunded', 'plan_name', 'currency'])
      .where('payments.id', '=', paymentId)
      .executeTakeFirstOrThrow();
    if (before.reading > (total === null ? MARKED : reading)) return;
    const amount_refunded = total ?? Math.max(0, before.amount_refunded - failed);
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
export async function applyFailedRefund(
  services: Services,
  paymentId: string,
  amount: number,
): Promise<void> {
  // Marked first, so that a refund which is reported while we ask leads to another question.
  await recordNews(services, paymentId, (trx) =>
    trx
      .updateTable('payments')
      .set({ reading: MARKED })
      .where((row) => row.and({ id: paymentId, reading: 0 }))
      .execute(),
  );
  await askForTotal(services, paymentId, amount);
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
