import type { Database } from '../../platform/database/tables.ts';
import { queueMail, type Letter } from '../../platform/outbox/outbox.ts';
import { timeInWords } from '../../platform/runtime/time.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';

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
  const letter: Letter = {
    to: buyer.email,
    subject: () => t('receiptSubject', { site: site.name }),
    text: () =>
      t('receiptText', {
        plan: plan_name,
        days,
        amount: priceWithCode(amount, currency),
        date: timeInWords(now),
        reference,
        end: timeInWords(buyer.expires_at ?? now),
        support: site.support_email,
      }),
  };
  await queueMail(trx, letter, now);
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
  const state = deleted_at === null ? 'banned' : 'deleted';
  const subject: Wording = () => t('straySubject', { state });
  const text: Wording = () =>
    t('strayText', {
      state,
      plan: plan_name,
      amount: priceWithCode(amount, currency),
      date: timeInWords(now),
      reference,
    });
  const { support_email: to } = await readSite({ db: trx, log });
  await queueMail(trx, { to, subject, text }, now);
}
