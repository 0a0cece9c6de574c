import { recipientOf, staffRecipient } from '../../../accounts/recipients.ts';
import type { UserRow } from '../../../accounts/users.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { queueMail, type Letter } from '../../../platform/outbox/outbox.ts';
import type { Services } from '../../../platform/services.ts';
import { readSite } from '../../../platform/site/site.ts';
import { priceWithCode } from '../money.ts';
import { t } from './messages.ts';
import { readClaimNaming } from './method-texts.ts';

type Row = Tables['claims'];

export function inWords(claim: Row): Record<'amount' | 'plan' | 'method' | 'reference', string> {
  return {
    amount: priceWithCode(claim.amount, claim.currency),
    plan: claim.plan_name,
    method: claim.method_name,
    reference: claim.reference,
  };
}

/** The buyer has no access until someone looks, so the queue does not wait to be noticed. */
export async function tellStaff(
  trx: Database,
  { config, log, now, publicUrl }: Services,
  claim: Row,
  email: string,
): Promise<void> {
  const { support_email: to } = await readSite({ db: trx, log });
  if (!to) return;
  const named = await readClaimNaming(trx);
  const letter: Letter = {
    ...(await staffRecipient(trx, config, to)),
    replyTo: email,
    subject: () => t('noticeSubject', inWords(named(claim))),
    text: () =>
      t('noticeText', { ...inWords(named(claim)), email, link: `${publicUrl()}/admin/claims` }),
  };
  await queueMail(trx, letter, now());
}

export async function tellOfRefusal(
  trx: Database,
  { log, now, publicUrl }: Services,
  claim: Row,
  { buyer, reason }: { buyer: UserRow; reason: string },
): Promise<void> {
  const { name: site, support_email: support } = await readSite({ db: trx, log });
  const link = `${publicUrl()}/pay?plan=${encodeURIComponent(claim.plan_slug)}`;
  const named = await readClaimNaming(trx);
  const letter: Letter = {
    ...recipientOf(buyer, claim.language),
    subject: () => t('refusalSubject', { site }),
    text: () => t('refusalText', { ...inWords(named(claim)), reason, link, support }),
  };
  await queueMail(trx, letter, now());
}
