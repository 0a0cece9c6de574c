import { recipientOf, staffRecipient } from '../../accounts/recipients.ts';
import { readUser } from '../../accounts/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { queueMail, type Letter } from '../../platform/outbox/outbox.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { timeInWords } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { isRenewing, readSubscriptions } from './grace.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { readPlanNaming } from './plan-texts.ts';

interface Purchase {
  user_id: string;
  plan_name: string;
  days: number;
  amount: number;
  currency: string;
  reference: string;
  subscription_id?: string | null;
  /** That in which they bought it. */
  language?: Language;
  /** Default: now. */
  paidAt?: number;
}

/** Call it in the transaction that grants the purchase, which happens once. */
export async function queueReceipt(
  trx: Database,
  { log, publicUrl }: Pick<Services, 'log' | 'publicUrl'>,
  {
    user_id,
    plan_name,
    days,
    amount,
    currency,
    reference,
    subscription_id,
    language,
    paidAt,
  }: Purchase,
  now: number,
): Promise<void> {
  const buyer = await trx
    .selectFrom('users')
    .select(['email', 'language', 'expires_at'])
    .where('id', '=', user_id)
    .where('deleted_at', 'is', null)
    .executeTakeFirst();
  if (!buyer) return;
  const site = await readSite({ db: trx, log });
  const { nameOf } = await readPlanNaming(trx);
  const renewing = (await readSubscriptions(trx, [user_id])).find(isRenewing);
  const values = (): Record<'plan' | 'amount' | 'date' | 'reference' | 'support', string> => ({
    plan: nameOf(plan_name),
    amount: priceWithCode(amount, currency),
    date: timeInWords(paidAt ?? now),
    reference,
    support: site.support_email,
  });
  const letter: Letter = {
    ...recipientOf(buyer, language),
    subject: () => t('receiptSubject', { site: site.name }),
    text: () =>
      renewing && renewing.id === subscription_id
        ? t('renewalReceiptText', {
            ...values(),
            days,
            due: timeInWords(renewing.paid_until),
            price: priceWithCode(renewing.price, renewing.currency),
            link: `${publicUrl()}/profile`,
          })
        : t('receiptText', {
            ...values(),
            days,
            end: timeInWords(buyer.expires_at ?? now),
            renews: String(renewing !== undefined),
          }),
  };
  await queueMail(trx, letter, now);
}

/** The buyer left the checkout days ago, believing that they had paid. */
export async function queueFailure(
  trx: Database,
  { log, publicUrl }: Pick<Services, 'log' | 'publicUrl'>,
  { user_id, plan_slug, plan_name, price, currency, language }: Tables['orders'],
  now: number,
): Promise<void> {
  const buyer = await readUser(trx, user_id);
  if (buyer.banned_at !== null || buyer.deleted_at !== null) return;
  const site = await readSite({ db: trx, log });
  const { nameOf } = await readPlanNaming(trx);
  const letter: Letter = {
    ...recipientOf(buyer, language),
    subject: () => t('failureSubject', { site: site.name }),
    text: () =>
      t('failureText', {
        plan: nameOf(plan_name),
        price: priceWithCode(price, currency),
        link: `${publicUrl()}/pricing?plan=${plan_slug}`,
        support: site.support_email,
      }),
  };
  await queueMail(trx, letter, now);
}

/** Support meant to give the money back, and nothing else would tell them that it came home. */
export async function reportFailedRefund(
  trx: Database,
  { config, log }: Pick<Services, 'config' | 'log'>,
  refund: Pick<Purchase, 'plan_name' | 'amount' | 'currency'> & { paymentId: string },
  now: number,
): Promise<void> {
  const { support_email } = await readSite({ db: trx, log });
  const support = await staffRecipient(trx, config, support_email);
  const { nameOf } = await readPlanNaming(trx);
  const text: Wording = () =>
    t('failedRefundText', {
      plan: nameOf(refund.plan_name),
      amount: priceWithCode(refund.amount, refund.currency),
      reference: refund.paymentId,
    });
  await queueMail(trx, { ...support, subject: () => t('failedRefundSubject'), text }, now);
}

/** Tells support of a card payment whose buyer cannot use it. Stripe shows who that is. */
export async function reportStrayPayment(
  trx: Database,
  { config, log }: Pick<Services, 'config' | 'log'>,
  { user_id, plan_name, amount, currency, reference }: Purchase,
  now: number,
): Promise<void> {
  const { banned_at, deleted_at } = await trx
    .selectFrom('users')
    .select(['banned_at', 'deleted_at'])
    .where('id', '=', user_id)
    .executeTakeFirstOrThrow();
  if (banned_at === null && deleted_at === null) return;
  const state = deleted_at === null ? 'banned' : 'deleted';
  const { nameOf } = await readPlanNaming(trx);
  const subject: Wording = () => t('straySubject', { state });
  const text: Wording = () =>
    t('strayText', {
      state,
      plan: nameOf(plan_name),
      amount: priceWithCode(amount, currency),
      date: timeInWords(now),
      reference,
    });
  const { support_email } = await readSite({ db: trx, log });
  const support = await staffRecipient(trx, config, support_email);
  await queueMail(trx, { ...support, subject, text }, now);
}
