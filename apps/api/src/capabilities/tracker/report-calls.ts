import {
  periodRange,
  recordOf,
  statisticsOf,
  type DateRange,
  type DayRecord,
} from '@app/tracker-kit';
import { z } from 'zod';
import type { Database } from '../../platform/database/tables.ts';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import { sendWorkbook } from '../../platform/spreadsheet/send-workbook.ts';
import { daysOf, latestSpan } from './days.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';
import { sheetsOfDays, workbookName } from './workbook.ts';

async function recordsOf(db: Database, userId: string, span: DateRange): Promise<DayRecord[]> {
  const records: DayRecord[] = [];
  for await (const day of daysOf(db, userId, span)) records.push(recordOf(day.date, day));
  return records;
}

/** The calls that read many days. */
export const reportCalls = {
  'GET /tracker/history': call({
    access: 'member',
    summary: 'The planned days of a span, in date order',
    query: schemas.historyQuery,
    reply: successReply(z.array(schemas.historyRow)),
    handle: async ({ caller, query }, { db }) =>
      ok(() => t('history'), await recordsOf(db, caller.id, query)),
  }),

  'GET /tracker/win-rate': call({
    access: 'member',
    summary: `The win rate of the last ${schemas.MAX_HISTORY_DAYS} planned days`,
    reply: successReply(schemas.winRate),
    async handle({ caller }, { db }) {
      const span = await latestSpan(db, caller.id, schemas.MAX_HISTORY_DAYS);
      return ok(() => t('winRate'), statisticsOf(span ? await recordsOf(db, caller.id, span) : []));
    },
  }),

  'GET /tracker/weekly-summary': call({
    access: 'member',
    summary: 'The planned days of a week, Sunday to Saturday',
    query: schemas.summaryQuery,
    reply: successReply(z.array(schemas.summaryRow)),
    async handle({ caller, query }, { db, now }) {
      const date = query.date ?? utcDate(now());
      const days: schemas.TrackerDay[] = [];
      for await (const day of daysOf(db, caller.id, periodRange('Week', date))) days.push(day);
      return ok(() => t('weeklySummary'), days);
    },
  }),

  'GET /tracker/export-summary': call({
    access: 'member',
    summary: 'A week, month or year as .xlsx',
    query: schemas.exportQuery,
    handle({ caller, query }, { db, now }, reply) {
      const { period, date = utcDate(now()) } = query;
      return sendWorkbook(reply, workbookName(period, date), () =>
        sheetsOfDays(daysOf(db, caller.id, periodRange(period, date))),
      );
    },
  }),
} satisfies Calls;
