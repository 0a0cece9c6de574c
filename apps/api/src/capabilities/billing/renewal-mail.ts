import { readUser } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { queueMail, type Letter } from '../../platform/outbox/outbox.ts';
import { timeInWords } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import type { Subscription } from './grace.ts';
import { t } from './messages.ts';
import { priceWithCode } from './money.ts';
import { readPlanNaming } from './plan-texts.ts';

interface UnpaidRenewal extends Pick<Subscription, 'user_id' | 'plan_name' | 'currency'> {
  trouble: NonNullable<Subscription['trouble']>;
  amount: number;
  /** Stripe's page for the invoice, where the bank's check can be passed. */
  payUrl: string | null;
}

export async function queueRenewalTrouble(
  trx: Database,
  { log, publicUrl }: Pick<Services, 'log' | 'publicUrl'>,
  { user_id, plan_name, currency, trouble, amount, payUrl }: UnpaidRenewal,
  now: number,
): Promise<void> {
  const { email, language, expires_at } = await readUser(trx, user_id);
  const site = await readSite({ db: trx, log });
  const { nameOf } = await readPlanNaming(trx);
  const profile = `${publicUrl()}/profile`;
  const letter: Letter = {
    to: email,
    language,
    subject: () => t('troubleSubject', { trouble, site: site.name }),
    text: () =>
      t('troubleText', {
        trouble,
        plan: nameOf(plan_name),
        amount: priceWithCode(amount, currency),
        access: (expires_at ?? 0) > now ? 'open' : 'ended',
        end: timeInWords(expires_at ?? now),
        pay: payUrl ?? profile,
        profile,
        support: site.support_email,
      }),
  };
  await queueMail(trx, letter, now);
}
