import { z } from 'zod';
import { staffRead, staffWrite } from '../../platform/audit/staff-calls.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { messageReply, ok, successReply } from '../../platform/http/replies.ts';
import { announce, readAnnouncements, withdraw } from './announcing.ts';
import { dismiss, readBoard } from './board.ts';
import { chooseOwn, unsubscribe, wantsMail } from './mail-choices.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';

const sent = { schema: schemas.adminAnnouncements, read: readAnnouncements };

export const announcementCalls = {
  'GET /announcements': call({
    summary: "The caller's announcements, newest first, and whether they get them by mail",
    reply: successReply(
      z.object({ announcements: z.array(schemas.announcement), by_mail: z.boolean() }),
    ),
    handle: async ({ caller, word }, { db, now }) =>
      ok(() => t('list'), {
        announcements: word(await readBoard(db, caller, now())),
        by_mail: await wantsMail(db, caller.id),
      }),
  }),

  'POST /announcements/dismiss': call({
    summary: 'Stop showing an announcement, on every device',
    body: schemas.idRequest,
    reply: messageReply,
    async handle({ caller, body }, { db }) {
      await dismiss(db, caller.id, body.id);
      return ok(() => t('dismissed'), null);
    },
  }),

  'PUT /announcements/mail': call({
    summary: 'Choose whether announcements come by mail',
    body: schemas.mailChoice,
    reply: messageReply,
    async handle({ caller, body }, { db, now }) {
      await chooseOwn(db, caller.id, body.by_mail, now());
      return ok(() => t(body.by_mail ? 'subscribed' : 'unsubscribed'), null);
    },
  }),

  'POST /announcements/unsubscribe': call({
    access: 'public',
    summary: 'Stop announcements by mail, with the token from one. Any body is ignored',
    query: schemas.tokenQuery,
    isBodyRaw: true,
    reply: messageReply,
    async handle({ query }, { db, now }) {
      await unsubscribe(db, query.token, now());
      return ok(() => t('unsubscribed'), null);
    },
  }),

  // Mail scanners follow links, so a GET changes nothing.
  'GET /announcements/unsubscribe': call({
    access: 'public',
    summary: 'Leads to the page that unsubscribes, for a mail reader that cannot post',
    query: schemas.tokenQuery,
    handle: async ({ query }, { publicUrl }, reply) =>
      reply.redirect(`${publicUrl()}/unsubscribe?${new URLSearchParams(query)}`),
  }),

  'GET /admin/announcements': staffRead(sent, 'The announcements made', () => t('list')),

  'POST /admin/announcements': staffWrite(sent, {
    summary: 'Announce something, in the app and optionally by mail',
    body: schemas.announceRequest,
    change: announce,
    message: () => t('sent'),
  }),

  'POST /admin/announcements/withdraw': staffWrite(sent, {
    summary: 'Withdraw an announcement and its unsent mail',
    body: schemas.idRequest,
    change: withdraw,
    message: () => t('withdrawn'),
  }),
} satisfies Calls;
