import { formatDate } from '@app/tracker-kit';
import type { SelectQueryBuilder } from 'kysely';
import type { z } from 'zod';
import { findUser } from '../../accounts/users.ts';
import { USER, type Change, type Deed } from '../../platform/audit/audit.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import { readPage, type Page } from '../../platform/http/paging.ts';
import { isoTime, utcDate } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';
import type { ContactMessage, handleMessageRequest, inboxQuery } from './staff-schemas.ts';

type InboxQuery = z.output<typeof inboxQuery>;
type Message = Tables['contact_messages'];
type Reply = ContactMessage['replies'][number] & { message_id: string };
type Status = InboxQuery['status'];

function messagesWith(
  db: Database,
  status: Status,
): SelectQueryBuilder<Tables, 'contact_messages', object> {
  const all = db.selectFrom('contact_messages');
  return status === 'all'
    ? all
    : all.where('handled_at', status === 'open' ? 'is' : 'is not', null);
}

export async function countMessages(db: Database, status: Status): Promise<number> {
  const { total } = await messagesWith(db, status)
    .select(db.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

/** The staff's answers to these messages, oldest first. */
export async function readReplies(db: Database, messages: { id: string }[]): Promise<Reply[]> {
  if (messages.length === 0) return [];
  const rows = await db
    .selectFrom('contact_replies')
    .innerJoin('users', 'users.id', 'staff_id')
    .select(['message_id', 'text', 'contact_replies.created_at', 'email', 'deleted_at'])
    .where(
      'message_id',
      'in',
      messages.map(({ id }) => id),
    )
    .orderBy('position')
    .execute();
  return rows.map(({ message_id, text, created_at, email, deleted_at }) => ({
    message_id,
    text,
    by: deleted_at === null ? email : null,
    created_at: isoTime(created_at),
  }));
}

export async function readInbox(db: Database, query: InboxQuery): Promise<Page<ContactMessage>> {
  const messages = messagesWith(db, query.status)
    .selectAll()
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc');
  const page = await readPage(messages, await countMessages(db, query.status), query);
  const replies = await readReplies(db, page.data);
  const data = page.data.map(({ created_at, handled_at, ...message }) => ({
    ...message,
    created_at: isoTime(created_at),
    handled_at: handled_at === null ? null : isoTime(handled_at),
    replies: replies.filter(({ message_id }) => message_id === message.id),
  }));
  return { ...page, data };
}

export function requireMessage(trx: Database, id: string): Promise<Message> {
  return trx
    .selectFrom('contact_messages')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new ApiError('not_found', () => t('messageGone')));
}

export async function deedAbout(
  trx: Database,
  message: Message,
  what: 'handled' | 'reopened' | 'answered',
): Promise<Deed> {
  // A visitor is not named: if they sign up and later delete the account, no trace may stay.
  const sender = await findUser(trx, message.email);
  const summary = t(what, {
    date: formatDate(utcDate(message.created_at)),
    sender: sender ? USER : t('visitor'),
  });
  return { area: 'inbox', summary, user_id: sender?.id };
}

export function handleMessage({ id, is_handled }: z.output<typeof handleMessageRequest>): Change {
  return async (trx, now) => {
    const message = await requireMessage(trx, id);
    if ((message.handled_at !== null) === is_handled) return null;
    await trx
      .updateTable('contact_messages')
      .set({ handled_at: is_handled ? now : null })
      .where('id', '=', id)
      .execute();
    return deedAbout(trx, message, is_handled ? 'handled' : 'reopened');
  };
}
