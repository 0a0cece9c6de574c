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
import { trackerDay, type TrackerDay } from './day-schemas.ts';
import { dateBefore, readDay } from './days.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';
import { accountAsked } from './trading-accounts.ts';

const noPlan: Wording = () => t('noPlan');

const dayReply = z.discriminatedUnion('success', [successReply(trackerDay), emptyReply]);

function toReply(day: TrackerDay | null): Unworded<z.infer<typeof dayReply>> {
  return day ? ok(() => day.session_message, day) : empty(noPlan);
}

/** A day is built from typed columns alone, so its reply skips the check against its schema. */
const ofADay = { access: 'member', takesTurns: true, isReplyUnchecked: true } as const;

export const dayCalls = {
  'GET /tracker/get/day/session': call({
    ...ofADay,
    summary: 'One day',
    query: schemas.dayQuery,
    reply: dayReply,
    handle: async (request, { db }) =>
      toReply(
        await readDay(
          db,
          { ...(await accountAsked(db, request)), date: request.query.date },
          request.word,
        ),
      ),
  }),

  'POST /tracker/initiate-update/session': call({
    ...ofADay,
    summary: 'Plan a day, or plan again one that has no marks',
    body: schemas.planDayRequest,
    reply: successReply(trackerDay),
    handle: async (request, services) =>
      ok(() => t('theDayIsPlanned'), await planDay(services, request, request.body)),
  }),

  'POST /tracker/mark-session': call({
    ...ofADay,
    summary: 'Record a win, a loss or an exit',
    body: schemas.markRequest,
    reply: dayReply,
    handle: async (request, services) => toReply(await markDay(services, request, request.body)),
  }),

  'POST /tracker/undo-mark': call({
    ...ofADay,
    summary: 'Remove the last mark',
    body: schemas.undoRequest,
    reply: dayReply,
    handle: async (request, services) => toReply(await undoMark(services, request, request.body)),
  }),

  'PUT /tracker/note': call({
    ...ofADay,
    summary: "Set a day's note",
    body: schemas.noteRequest,
    reply: dayReply,
    handle: async (request, services) => toReply(await noteDay(services, request, request.body)),
  }),

  'GET /tracker/previous-day': call({
    ...ofADay,
    summary: 'The last planned day before a date',
    query: schemas.dayQuery,
    reply: dayReply,
    async handle(request, { db }) {
      const account = await accountAsked(db, request);
      const date = await dateBefore(db, { ...account, date: request.query.date });
      if (!date) return empty(() => t('noEarlierDateHas'));
      return toReply(await readDay(db, { ...account, date }, request.word));
    },
  }),

  'DELETE /tracker/delete/day/session': call({
    ...ofADay,
    summary: 'Reset a day, named in the body or the query',
    query: schemas.resetDayPart,
    body: schemas.resetDayPart,
    reply: z.discriminatedUnion('success', [messageReply, emptyReply]),
    async handle({ caller, query, body, word }, services) {
      const request = validate(schemas.resetDayRequest, { ...query, ...body });
      const existed = await resetDay(services, { caller, word }, request);
      return existed ? ok(() => t('theDayWasReset'), null) : empty(noPlan);
    },
  }),
} satisfies Calls;
