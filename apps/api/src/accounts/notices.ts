import type { Database } from '../platform/database/tables.ts';
import { queueMail } from '../platform/outbox/outbox.ts';
import { timeInWords } from '../platform/runtime/time.ts';
import type { Services } from '../platform/services.ts';
import { readSite } from '../platform/site/site.ts';
import { t } from './messages.ts';
import type { Recipient } from './recipients.ts';

export type Happening =
  | 'password'
  | 'email'
  | 'authenticator_added'
  | 'authenticator_removed'
  | 'passkey_added'
  | 'passkey_removed'
  | 'factors_removed'
  | 'recovery_renewed'
  | 'recovery_used';

/** Tells an address of a change to how its account is entered. Call it in that change's transaction. */
export async function queueNotice(
  trx: Database,
  { log, now }: Pick<Services, 'log' | 'now'>,
  recipient: Recipient,
  what: Happening,
  { newEmail = '', left = 0 } = {},
): Promise<void> {
  const { name: site, support_email: support } = await readSite({ db: trx, log });
  const time = now();
  const letter = {
    ...recipient,
    subject: () => t('noticeSubject', { what, site }),
    text: () => t('noticeText', { what, newEmail, left, support, when: timeInWords(time) }),
  };
  await queueMail(trx, letter, time);
}
