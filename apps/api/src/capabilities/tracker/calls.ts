import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import {
  empty,
  emptyReply,
  messageReply,
  ok,
  successReply,
  type Unworded,
} from '../../platform/http/replies.ts';
import { validate } from '../../platform/http/validation.ts';
import type { Wording } from '../../platform/runtime/wording.ts';
import { markDay, noteDay, planDay, resetDay, undoMark } from './day-changes.ts';
import { latestSpan, readDay } from './days.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';

const noPlan: Wording = () => t('noPlan');

const dayReply = z.discriminatedUnion('success', [successReply(schemas.trackerDay), emptyReply]);

function toReply(day: schemas.TrackerDay | null): Unworded<z.infer<typeof dayReply>> {
  return day ? ok(() => day.session_message, day) : empty(noPlan);
}

/** A day is built from typed columns alone, so its reply skips the check against its schema. */
export const dayCalls = {
  'GET /tracker/get/day/session': call({
    access: 'member',
    summary: 'One day',
    query: schemas.dayQuery,
    reply: dayReply,
    isReplyUnchecked: true,
    handle: async ({ caller, query }, { db }) =>
      toReply(await readDay(db, { user_id: caller.id, date: query.date })),
  }),

  'POST /tracker/initiate-update/session': call({
    access: 'member',
    summary: 'Plan a day, or plan again one that has no marks',
    body: schemas.planDayRequest,
    reply: successReply(schemas.trackerDay),
    isReplyUnchecked: true,
    handle: async ({ caller, body }, services) =>
      ok(() => t('theDayIsPlanned'), await planDay(services, caller.id, body)),
  }),

  'POST /tracker/mark-session': call({
    access: 'member',
    summary: 'Record a win, a loss or an exit',
    body: schemas.markRequest,
    reply: dayReply,
    isReplyUnchecked: true,
    handle: async ({ caller, body }, services) => toReply(await markDay(services, caller.id, body)),
  }),

  'POST /tracker/undo-mark': call({
    access: 'member',
    summary: 'Remove the last mark',
    body: schemas.undoRequest,
    reply: dayReply,
    isReplyUnchecked: true,
    handle: async ({ caller, body }, services) =>
      toReply(await undoMark(services, caller.id, body)),
  }),

  'PUT /tracker/note': call({
    access: 'member',
    summary: "Set a day's note",
    body: schemas.noteRequest,
    reply: dayReply,
    isReplyUnchecked: true,
    handle: async ({ caller, body }, services) => toReply(await noteDay(services, caller.id, body)),
  }),

  'GET /tracker/previous-day': call({
    access: 'member',
    summary: 'The last planned day before a date',
    query: schemas.dayQuery,
    reply: dayReply,
    isReplyUnchecked: true,
    async handle({ caller, query }, { db }) {
      const span = await latestSpan(db, caller.id, 1, query.date);
      if (!span) return empty(() => t('noEarlierDateHas'));
      return toReply(await readDay(db, { user_id: caller.id, date: span.to }));
    },
  }),

  'DELETE /tracker/delete/day/session': call({
    access: 'member',
    summary: 'Reset a day, named in the body or the query',
    query: schemas.resetDayPart,
    body: schemas.resetDayPart,
    reply: z.discriminatedUnion('success', [messageReply, emptyReply]),
    isReplyUnchecked: true,
    async handle({ caller, query, body }, services) {
      const request = validate(schemas.resetDayRequest, { ...query, ...body });
      const existed = await resetDay(services, caller.id, request);
      return existed ? ok(() => t('theDayWasReset'), null) : empty(noPlan);
    },
  }),
} satisfies Calls;
