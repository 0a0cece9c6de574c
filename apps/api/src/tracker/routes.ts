import { periodRange } from '@app/tracker-kit';
import { z } from 'zod';
import { empty, emptyReply, messageReply, ok, successReply } from '../http/replies.ts';
import { validate } from '../http/validation.ts';
import type { Routes } from '../services.ts';
import { markDay, planDay, resetDay, undoMark } from './day-changes.ts';
import { readDay, readDays } from './days.ts';
import * as schemas from './schemas.ts';
import { workbookName, writeWorkbook, XLSX_TYPE } from './workbook.ts';

const NO_PLAN = 'This date has no plan.';

const config = { access: 'member' } as const;
const dayReply = z.discriminatedUnion('success', [successReply(schemas.trackerDay), emptyReply]);

function toReply(day: schemas.TrackerDay | null): z.infer<typeof dayReply> {
  return day ? ok(day.session_message, day) : empty(NO_PLAN);
}

export const trackerRoutes: Routes = (app, services) => {
  const { db } = services;
  const todayInUtc = (): string => new Date(services.now()).toISOString().slice(0, 10);

  app.get(
    '/tracker/get/day/session',
    {
      config,
      schema: { summary: 'One day', querystring: schemas.dayQuery, response: { 200: dayReply } },
    },
    async ({ caller, query }) =>
      toReply(await readDay(db, { user_id: caller.id, date: query.date })),
  );

  app.post(
    '/tracker/initiate-update/session',
    {
      config,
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
      config,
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
      config,
      schema: {
        summary: 'Remove the last mark',
        body: schemas.undoRequest,
        response: { 200: dayReply },
      },
    },
    async ({ caller, body }) => toReply(await undoMark(services, caller.id, body)),
  );

  app.delete(
    '/tracker/delete/day/session',
    {
      config,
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

  app.get(
    '/tracker/weekly-summary',
    {
      config,
      schema: {
        summary: 'The planned days of a week, Sunday to Saturday',
        querystring: schemas.summaryQuery,
        response: { 200: successReply(z.array(schemas.summaryRow)) },
      },
    },
    async ({ caller, query: { date = todayInUtc() } }) =>
      ok('Weekly summary.', await readDays(db, caller.id, periodRange('Week', date))),
  );

  app.get(
    '/tracker/export-summary',
    {
      config,
      schema: { summary: 'A week, month or year as .xlsx', querystring: schemas.exportQuery },
    },
    async ({ caller, query: { period, date = todayInUtc() } }, reply) => {
      const file = await writeWorkbook(await readDays(db, caller.id, periodRange(period, date)));
      return reply
        .type(XLSX_TYPE)
        .header('content-disposition', `attachment; filename="${workbookName(period, date)}"`)
        .send(file);
    },
  );
};
