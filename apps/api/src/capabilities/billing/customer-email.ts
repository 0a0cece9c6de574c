/** Stripe mails its invoices to the customer's address, and shows it at Checkout, so it follows the account's. */
import { readUser } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { HOUR } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';

/** Call it in the transaction that changes an address. An ended subscription's customer is used again. */
export async function markReaddressed(trx: Database, user_id: string, now: number): Promise<void> {
  await trx
    .updateTable('subscriptions')
    .set({ readdress_at: now })
    .where('user_id', '=', user_id)
    .execute();
}

export async function readdressCustomers(services: Services, signal: AbortSignal): Promise<void> {
  const { db, now, stripe } = services;
  if (!stripe) return;
  const due = await db
    .selectFrom('subscriptions')
    .select(['id', 'user_id', 'customer_id', 'readdress_at'])
    .where('readdress_at', '<=', now())
    .limit(200)
    .execute();

  for (const { id, user_id, customer_id, readdress_at } of due) {
    if (signal.aborted) return;
    const row = db.updateTable('subscriptions').where('id', '=', id);
    // Moving the time claims it. Another change of address meanwhile moves it again, and stays due.
    const retryAt = now() + HOUR;
    const claimed = await row
      .set({ readdress_at: retryAt })
      .where('readdress_at', '=', readdress_at)
      .returning('id')
      .executeTakeFirst();
    if (!claimed) continue;
    const { email, deleted_at } = await readUser(db, user_id);
    if (customer_id && deleted_at === null) await stripe.setCustomerEmail(customer_id, email);
    await row.set({ readdress_at: null }).where('readdress_at', '=', retryAt).execute();
  }
}
