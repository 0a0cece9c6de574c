import { z } from 'zod';
import { findUser } from '../../accounts/users.ts';
import type { Change } from '../../platform/audit/audit.ts';
import { text } from '../../platform/input/fields.ts';
import { mailItem, queueItem } from '../../platform/outbox/outbox.ts';
import type { Site } from '../../platform/site/schemas.ts';
import { deedAbout, requireMessage } from './inbox.ts';
import { t } from './messages.ts';

export const replyRequest = z.object({
  id: text(() => t('messageLabel'), 100),
  text: text(() => t('answerLabel'), 5000),
});

/** Mails an answer and marks the message as handled. The same answer twice running is sent once. */
export function answerMessage(
  { id, text: answer }: z.output<typeof replyRequest>,
  staff_id: string,
  site: Pick<Site, 'name' | 'support_email'>,
): Change {
  return async (trx, now) => {
    const message = await requireMessage(trx, id);
    const earlier = await trx
      .selectFrom('contact_replies')
      .select('text')
      .where('message_id', '=', id)
      .orderBy('position')
      .execute();
    if (earlier.at(-1)?.text === answer) return null;

    await trx
      .insertInto('contact_replies')
      .values({ message_id: id, position: earlier.length, staff_id, text: answer, created_at: now })
      .execute();
    await trx
      .updateTable('contact_messages')
      .set({ handled_at: message.handled_at ?? now })
      .where('id', '=', id)
      .execute();
    const quoted = message.message.replace(/^/gm, '> ');
    const mail = mailItem({
      to: message.email,
      language: (await findUser(trx, message.email))?.language ?? message.language,
      replyTo: site.support_email,
      subject: () => t('answerSubject', { site: site.name }),
      text: () => t('answerText', { answer, quoted }),
    });
    await queueItem(trx, { ...mail, about: message.email, topic: null, expires_at: null }, now);
    return deedAbout(trx, message, 'answered');
  };
}
