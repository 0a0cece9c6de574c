import { randomUUID } from 'node:crypto';
import type { z } from 'zod';
import { staffRecipient } from '../../accounts/recipients.ts';
import { findCaller } from '../../accounts/tokens.ts';
import type { UserRow } from '../../accounts/users.ts';
import type { Visitor } from '../../accounts/visitor.ts';
import type { Database } from '../../platform/database/tables.ts';
import { queueMail, type Letter } from '../../platform/outbox/outbox.ts';
import { dated, HOUR } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { readSite } from '../../platform/site/site.ts';
import { countHit, type Limit } from '../../platform/throttle/throttle.ts';
import { readReplies } from './inbox.ts';
import { t } from './messages.ts';
import type { contactRequest } from './schemas.ts';

const BY_EMAIL: Limit = {
  name: 'contact',
  max: 5,
  window: HOUR,
  refusal: () => t('tooManyMessages'),
};
const BY_IP: Limit = { ...BY_EMAIL, name: 'contact-ip', max: 10 };

/** Stores the message and queues its mail together, so that a mail outage loses nothing. */
export async function sendContactMessage(
  services: Services,
  { name, email, message }: z.output<typeof contactRequest>,
  { client, language }: Pick<Visitor, 'client' | 'language'>,
  token: string | undefined,
): Promise<void> {
  const site = await readSite(services);
  const now = services.now();
  const sender = token ? await findCaller(services.db, token, now) : undefined;
  const mail: Letter = {
    ...(await staffRecipient(services.db, services.config, site.support_email)),
    replyTo: email,
    subject: () =>
      t('contactSubject', { site: site.name, name: name.replace(/[\s\p{Cc}]+/gu, ' ') }),
    text: () => t('contactText', { name, email, message }),
  };
  await services.db.transaction().execute(async (trx) => {
    await countHit(trx, now, [BY_EMAIL, email], [BY_IP, client]);
    await trx
      .insertInto('contact_messages')
      .values({
        id: randomUUID(),
        name,
        email,
        message,
        sender_id: sender?.id,
        language,
        created_at: now,
      })
      .execute();
    await queueMail(trx, mail, now);
  });
  void services.jobs.outbox.run();
}

/** Only those that they sent while signed in, since a stranger can write under their address. */
export async function readOwnMessages({ db }: Services, { id }: UserRow): Promise<object[]> {
  const messages = await db
    .selectFrom('contact_messages')
    .select(['id', 'name', 'email', 'message', 'created_at'])
    .where('sender_id', '=', id)
    .orderBy('created_at')
    .execute();
  const replies = await readReplies(db, messages);
  return dated(
    messages.map(({ id: messageId, ...message }) => ({
      ...message,
      answers: replies
        .filter(({ message_id }) => message_id === messageId)
        .map(({ text, created_at }) => ({ text, created_at })),
    })),
  );
}

export async function eraseMessages(trx: Database, { id, email }: UserRow): Promise<void> {
  await trx
    .deleteFrom('contact_messages')
    .where((row) => row.or([row('email', '=', email), row('sender_id', '=', id)]))
    .execute();
}
