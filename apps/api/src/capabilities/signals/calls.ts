import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { isoTime } from '../../platform/runtime/time.ts';
import { readChain } from './chain.ts';
import { t } from './messages.ts';
import { readRecord } from './record.ts';
import { chainLink, recordPage, signalRecord, signalsReply } from './reply-schemas.ts';
import { chainQuery, recordQuery, streamQuery } from './schemas.ts';
import { isRecordPageOn } from './settings.ts';
import { readCurrent, readHead } from './stored-signals.ts';
import { openStream } from './stream/streams.ts';

export const signalCalls = {
  'GET /signals': call({
    access: 'member',
    summary: 'The coming, live and recent signals, newest entry first',
    reply: signalsReply,
    async handle(_request, { db, now }) {
      // The head first, so that a stream that resumes from it can repeat an event but never miss one.
      const { position } = await readHead(db);
      const signals = await readCurrent(db, now(), 'latest');
      return { ...ok(() => t('signals'), signals), position, now: isoTime(now()) };
    },
  }),

  'GET /signals/stream': call({
    access: 'member',
    summary: 'Server-sent events, one for each link of the chain. Resumes from Last-Event-ID',
    query: streamQuery,
    handle: (request, services, reply) =>
      openStream(
        services,
        request,
        reply,
        request.method === 'HEAD' || Boolean(request.query.once),
      ),
  }),

  'GET /signals/record': call({
    access: 'public',
    summary: "The record's figures, and a page of its finished signals",
    query: recordQuery,
    reply: successReply(signalRecord),
    // A row that was tampered with must reach the check that exposes it, and not end in a 500.
    isReplyUnchecked: true,
    handle: async ({ query }, services) => ok(() => t('record'), await readRecord(services, query)),
  }),

  'GET /signals/chain': call({
    access: 'public',
    summary: 'Up to 1,000 links of the chain, after a position',
    query: chainQuery,
    reply: successReply(z.array(chainLink)),
    handle: async ({ query }, { db, now }) =>
      ok(() => t('chain'), await readChain(db, query.after, now())),
  }),

  'GET /signals/record-page': call({
    access: 'public',
    summary: 'Whether the operator shows the record page',
    reply: successReply(recordPage),
    async handle(_request, { db }) {
      const is_on = await isRecordPageOn(db);
      return ok(() => t('recordPage', { state: is_on ? 'on' : 'off' }), { is_on });
    },
  }),
} satisfies Calls;
