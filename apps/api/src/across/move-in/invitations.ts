import { sql } from 'kysely';
import type { z } from 'zod';
import { issuePasswordLink } from '../../accounts/password-links.ts';
import type { UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Letter } from '../../platform/outbox/outbox.ts';
import { DAY, timeInWords } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import type { Site } from '../../platform/site/schemas.ts';
import { t } from './messages.ts';
import type { moveInProgress } from './schemas.ts';

export const INVITATIONS = 'moving-in';
const LINK_DAYS = 30;
export const LINK_LIFETIME = LINK_DAYS * DAY;

export interface Sender extends Pick<Site, 'name' | 'support_email'> {
  /** The channel's language, which those who are moved in have been reading. */
  channel: string;
}

/** A link to set a password or, for one who has a password, word of their new days. */
export async function writeInvitation(
  trx: Database,
  services: Services,
  { name: site, support_email: support, channel }: Sender,
  { email, language, password_hash, expires_at }: UserRow,
  days: number,
): Promise<Letter> {
  const [now, publicUrl] = [services.now(), services.publicUrl()];
  const end = expires_at ?? now;
  if (password_hash !== '') {
    const link = `${publicUrl}/signin`;
    return {
      to: email,
      language: language ?? channel,
      subject: () => t('daysSubject', { site }),
      text: () => t('daysText', { site, support, days, link, end: timeInWords(end) }),
    };
  }
  const link = await issuePasswordLink(trx, { email, publicUrl, now, lifetime: LINK_LIFETIME });
  return {
    to: email,
    language: language ?? channel,
    subject: () => t('invitationSubject', { site }),
    text: () =>
      t('invitationText', { site, support, days: LINK_DAYS, link, end: timeInWords(end) }),
  };
}

export async function readProgress({
  db,
  config,
}: Services): Promise<z.infer<typeof moveInProgress>> {
  const count = db.fn.countAll<number>().as('count');
  const unsent = await db
    .selectFrom('outbox')
    .select(count)
    .where('topic', '=', INVITATIONS)
    .executeTakeFirstOrThrow();
  const waiting = await db
    .selectFrom('users')
    .select(count)
    .where('password_hash', '=', sql.lit(''))
    .where('deleted_at', 'is', null)
    .executeTakeFirstOrThrow();
  return {
    unsent: unsent.count,
    without_password: waiting.count,
    per_minute: config.BULK_MAIL_PER_MINUTE,
  };
}
