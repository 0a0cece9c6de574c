import type { Database } from '../../platform/database/tables.ts';
import { queueMail } from '../../platform/outbox/outbox.ts';
import { timeInWords } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { formatMoney } from './money.ts';

interface Purchase {
  user_id: string;
  plan_name: string;
  days: number;
  amount: number;
  currency: string;
  reference: string;
}

/** Call it in the transaction that grants the purchase, which happens once. */
export async function queueReceipt(
  trx: Database,
  { log }: Pick<Services, 'log'>,
  { user_id, plan_name, days, amount, currency, reference }: Purchase,
  now: number,
): Promise<void> {
  const buyer = await trx
    .selectFrom('users')
    .select(['email', 'expires_at'])
    .where('id', '=', user_id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!buyer) return;
  const site = await readSite({ db: trx, log });
  const text = [
    'Thank you for your payment.',
    '',
    `Plan: ${plan_name}`,
    `Days: ${days}`,
    `Amount: ${formatMoney(amount, currency)}`,
    `Date: ${timeInWords(now)}`,
    `Reference: ${reference}`,
    '',
    `Your access runs until ${timeInWords(buyer.expires_at ?? now)}. It does not renew by itself.`,
    `Questions? Write to ${site.support_email}.`,
  ].join('\n');
  await queueMail(trx, { to: buyer.email, subject: `Your ${site.name} receipt`, text }, now);
}

/** Tells support of a card payment whose buyer cannot use it. Stripe shows who that is. */
export async function reportStrayPayment(
  trx: Database,
  { log }: Pick<Services, 'log'>,
  { user_id, plan_name, amount, currency, reference }: Purchase,
  now: number,
): Promise<void> {
  const { banned_at, deleted_at } = await trx
    .selectFrom('users')
    .select(['banned_at', 'deleted_at'])
    .where('id', '=', user_id)
    .executeTakeFirstOrThrow();
  if (banned_at === null && deleted_at === null) return;
  const subject = `A payment arrived for a ${deleted_at === null ? 'banned' : 'deleted'} account`;
  const text = [
    `${subject}, so the buyer cannot use it. To refund it, look the reference up in Stripe.`,
    '',
    `Plan: ${plan_name}`,
    `Amount: ${formatMoney(amount, currency)}`,
    `Date: ${timeInWords(now)}`,
    `Reference: ${reference}`,
  ].join('\n');
  const { support_email: to } = await readSite({ db: trx, log });
  await queueMail(trx, { to, subject, text }, now);
}
