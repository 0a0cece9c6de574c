import {
  periodRange,
  recordOf,
  statisticsOf,
  type DateRange,
  type DayRecord,
} from '@app/tracker-kit';
import { z } from 'zod';
import { ok, successReply } from '../http/replies.ts';
import type { Routes } from '../services.ts';
import { sendWorkbook } from '../spreadsheet/send-workbook.ts';
import { utcDate } from '../time.ts';
import { daysOf, latestSpan } from './days.ts';
import * as schemas from './schemas.ts';
import { sheetsOfDays, workbookName } from './workbook.ts';

const config = { access: 'member' } as const;

/** The calls that read many days. */
export const reportRoutes: Routes = (app, services) => {
  const { db } = services;
  const todayInUtc = (): string => utcDate(services.now());

  const recordsOf = async (userId: string, span: DateRange): Promise<DayRecord[]> => {
    const records: DayRecord[] = [];
    for await (const day of daysOf(db, userId, span)) records.push(recordOf(day.date, day));
    return records;
  };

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
    async ({ caller, query }) => ok('History.', await recordsOf(caller.id, query)),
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
      const span = await latestSpan(db, caller.id, schemas.MAX_HISTORY_DAYS);
      return ok('Win rate.', statisticsOf(span ? await recordsOf(caller.id, span) : []));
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
    async ({ caller, query: { date = todayInUtc() } }) => {
      const days: schemas.TrackerDay[] = [];
      for await (const day of daysOf(db, caller.id, periodRange('Week', date))) days.push(day);
      return ok('Weekly summary.', days);
    },
  );

  app.get(
    '/tracker/export-summary',
    {
      config,
      schema: { summary: 'A week, month or year as .xlsx', querystring: schemas.exportQuery },
    },
    ({ caller, query: { period, date = todayInUtc() } }, reply) =>
      sendWorkbook(reply, workbookName(period, date), () =>
        sheetsOfDays(daysOf(db, caller.id, periodRange(period, date))),
      ),
  );
};
