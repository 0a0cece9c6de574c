import { ApiError } from '../../platform/http/api-error.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { MINUTE } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { applyInvoice } from './invoices.ts';
import { t } from './messages.ts';
import { nextReading } from './readings.ts';
import { idOf, requireStripe } from './stripe-gateway.ts';
import { stripeLocale } from './stripe-locale.ts';
import { findOrigin, storeReading } from './subscriptions.ts';

const RETRY_AFTER = 5 * MINUTE;

/** Brings a subscription and its last invoice up to date with Stripe, and cancels it if it must go. */
export async function refreshSubscription(services: Services, id: string): Promise<void> {
  const { db } = services;
  const stripe = requireStripe(services.stripe);
  const reading = await nextReading(db);
  const remote = await stripe.findSubscription(id);
  const origin = await findOrigin(db, id, remote?.customer, remote?.metadata);
  if (!origin) return;

  // The invoice first: if it cannot be had, the subscription stays due for another look.
  const invoiceId = idOf(remote?.latest_invoice ?? null);
  const trouble = remote?.status === 'past_due' ? 'failed' : undefined;
  if (invoiceId) await applyInvoice(services, invoiceId, trouble);
  const stored = await storeReading(services, origin, remote, reading);
  if (!stored.must_cancel || stored.ended_at !== null) return;
  const cancelled = await stripe.cancelSubscription(id);
  await storeReading(services, origin, cancelled, await nextReading(db));
}

/** Cancels the subscriptions that must go, and asks about those whose webhooks may be lost. */
export async function settleSubscriptions(services: Services, signal: AbortSignal): Promise<void> {
  const { db, now, stripe } = services;
  if (!stripe) return;
  const due = await db
    .selectFrom('subscriptions')
    .select(['id', 'check_at'])
    .where('check_at', '<=', now())
    .orderBy('must_cancel', 'desc')
    .orderBy('check_at')
    .limit(200)
    .execute();

  for (const { id, check_at } of due) {
    if (signal.aborted) return;
    // Moving the time claims it, and keeps one that always fails from blocking the rest.
    const claimed = await db
      .updateTable('subscriptions')
      .set({ check_at: now() + RETRY_AFTER })
      .where((row) => row.and({ id, check_at }))
      .returning('id')
      .executeTakeFirst();
    if (claimed) await refreshSubscription(services, id);
  }
}

/** The address of Stripe's own pages, where a member changes their card or cancels. */
export async function openPortal(
  services: Services,
  userId: string,
  language: Language,
): Promise<string> {
  const { db, now, publicUrl } = services;
  const stripe = requireStripe(services.stripe);
  const latest = await db
    .selectFrom('subscriptions')
    .select(['id', 'customer_id'])
    .where('user_id', '=', userId)
    .orderBy((row) => row('ended_at', 'is', null), 'desc')
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  if (!latest?.customer_id) throw new ApiError('no_subscription', () => t('noSubscription'));
  const url = await stripe.openPortal(
    latest.customer_id,
    `${publicUrl()}/profile`,
    stripeLocale(language),
  );
  // What they do there then shows soon, even if its webhook is lost.
  await db
    .updateTable('subscriptions')
    .set({ check_at: now() + RETRY_AFTER })
    .where('id', '=', latest.id)
    .where('check_at', '>', now() + RETRY_AFTER)
    .execute();
  return url;
}
