import { periodRange, recordOf, statisticsOf } from '@app/tracker-kit';
import { z } from 'zod';
import { ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { XLSX_TYPE } from '../spreadsheet.ts';
import { utcDate } from '../time.ts';
import { readDays, readLatestDays } from './days.ts';
import * as schemas from './schemas.ts';
import { workbookName, writeWorkbook } from './workbook.ts';

const config = { access: 'member' } as const;

/** The calls that read many days. */
export const reportRoutes: Routes = (app, services) => {
  const { db } = services;
  const todayInUtc = (): string => utcDate(services.now());

  app.get(
    '/tracker/history',
    {
      config,
      schema: {
        summary: 'The planned days of a span, in date order',
        querystring: schemas.historyQuery,
        response: { 200: successReply(z.array(schemas.historyRow)) },
      },
    },
    async ({ caller, query }) => {
      const days = await readDays(db, caller.id, query);
      return ok(
        'History.',
        days.map((day) => recordOf(day.date, day)),
      );
    },
  );

  app.get(
    '/tracker/win-rate',
    {
      config,
      schema: {
        summary: `The win rate of the last ${schemas.MAX_HISTORY_DAYS} planned days`,
        response: { 200: successReply(schemas.winRate) },
      },
    },
    async ({ caller }) => {
      const days = await readLatestDays(db, caller.id, schemas.MAX_HISTORY_DAYS);
      return ok('Win rate.', statisticsOf(days.map((day) => recordOf(day.date, day))));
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
