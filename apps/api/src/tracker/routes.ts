import { z } from 'zod';
import { empty, emptyReply, messageReply, ok, successReply } from '../http/replies.ts';
import { validate } from '../http/validation.ts';
import type { Routes } from '../services.ts';
import { markDay, noteDay, planDay, resetDay, undoMark } from './day-changes.ts';
import { latestSpan, readDay } from './days.ts';
import { reportRoutes } from './report-routes.ts';
import * as schemas from './schemas.ts';

const NO_PLAN = 'This date has no plan.';

/** A day is built from typed columns alone, so its reply skips the check against its schema. */
const dayRoute = {
  config: { access: 'member' },
  serializerCompiler: () => JSON.stringify,
} as const;
const dayReply = z.discriminatedUnion('success', [successReply(schemas.trackerDay), emptyReply]);

function toReply(day: schemas.TrackerDay | null): z.infer<typeof dayReply> {
  return day ? ok(day.session_message, day) : empty(NO_PLAN);
}

export const trackerRoutes: Routes = (app, services) => {
  const { db } = services;

  app.get(
    '/tracker/get/day/session',
    {
      ...dayRoute,
      schema: { summary: 'One day', querystring: schemas.dayQuery, response: { 200: dayReply } },
    },
    async ({ caller, query }) =>
      toReply(await readDay(db, { user_id: caller.id, date: query.date })),
  );

  app.post(
    '/tracker/initiate-update/session',
    {
      ...dayRoute,
      schema: {
        summary: 'Plan a day, or plan again one that has no marks',
        body: schemas.planDayRequest,
        response: { 200: successReply(schemas.trackerDay) },
      },
    },
    async ({ caller, body }) => ok('The day is planned.', await planDay(services, caller.id, body)),
  );

  app.post(
    '/tracker/mark-session',
    {
      ...dayRoute,
      schema: {
        summary: 'Record a win, a loss or an exit',
        body: schemas.markRequest,
        response: { 200: dayReply },
      },
    },
    async ({ caller, body }) => toReply(await markDay(services, caller.id, body)),
  );

  app.post(
    '/tracker/undo-mark',
    {
      ...dayRoute,
      schema: {
        summary: 'Remove the last mark',
        body: schemas.undoRequest,
        response: { 200: dayReply },
      },
    },
    async ({ caller, body }) => toReply(await undoMark(services, caller.id, body)),
  );

  app.put(
    '/tracker/note',
    {
      ...dayRoute,
      schema: {
        summary: "Set a day's note",
        body: schemas.noteRequest,
        response: { 200: dayReply },
      },
    },
    async ({ caller, body }) => toReply(await noteDay(services, caller.id, body)),
  );

  app.get(
    '/tracker/previous-day',
    {
      ...dayRoute,
      schema: {
        summary: 'The last planned day before a date',
        querystring: schemas.dayQuery,
        response: { 200: dayReply },
      },
    },
    async ({ caller, query }) => {
      const span = await latestSpan(db, caller.id, 1, query.date);
      if (!span) return empty('No earlier date has a plan.');
      return toReply(await readDay(db, { user_id: caller.id, date: span.to }));
    },
  );

  app.delete(
    '/tracker/delete/day/session',
    {
      ...dayRoute,
      schema: {
        summary: 'Reset a day, named in the body or the query',
        querystring: schemas.resetDayPart,
        body: schemas.resetDayPart,
        response: { 200: z.discriminatedUnion('success', [messageReply, emptyReply]) },
      },
    },
    async ({ caller, query, body }) => {
      const request = validate(schemas.resetDayRequest, { ...query, ...body });
      const existed = await resetDay(services, caller.id, request);
      return existed ? ok('The day was reset.', null) : empty(NO_PLAN);
    },
  );

  reportRoutes(app, services);
};
