import { periodRange, winPercentOf } from '@app/tracker-kit';
import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import { ok, successReply } from '../../platform/http/replies.ts';
import { utcDate } from '../../platform/runtime/time.ts';
import { sendWorkbook } from '../../platform/spreadsheet/send-workbook.ts';
import { historyRow, summaryRow, winRate } from './day-schemas.ts';
import { keysOf, readDaysOutOfTurn } from './days.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';
import { readTotals, RECENT_ASSETS, statusesOf } from './totals.ts';
import { accountAsked, inReadersWords, readAccount } from './trading-accounts.ts';
import { sheetsOfDays, workbookName } from './workbook.ts';

const DAYS_OF_ASSETS = 30;

/** The calls that read many days, each of one trading account. */
export const reportCalls = {
  'GET /tracker/history': call({
    access: 'member',
    takesTurns: true,
    summary: 'The planned days of a span, in date order',
    query: schemas.historyQuery,
    reply: successReply(z.array(historyRow)),
    handle: async (request, { db }) =>
      ok(() => t('history'), await readTotals(db, await accountAsked(db, request), request.query)),
  }),

  'GET /tracker/win-rate': call({
    access: 'member',
    takesTurns: true,
    summary: `The win rate of the last ${schemas.MAX_HISTORY_DAYS} planned days`,
    query: schemas.accountQuery,
    reply: successReply(winRate),
    async handle(request, { db }) {
      const last = schemas.MAX_HISTORY_DAYS;
      const days = await readTotals(db, await accountAsked(db, request), { last });
      const trades = days.reduce((sum, day) => sum + day.outcomes.length, 0);
      const wins = days.reduce((sum, day) => sum + day.wins, 0);
      return ok(() => t('winRate'), { trades, wins, win_percent: winPercentOf(wins, trades) });
    },
  }),

  'GET /tracker/assets': call({
    access: 'member',
    takesTurns: true,
    summary: `The last ${RECENT_ASSETS} assets of the last ${DAYS_OF_ASSETS} planned days, newest first`,
    query: schemas.accountQuery,
    reply: successReply(z.array(z.string())),
    async handle(request, { db }) {
      const days = await readTotals(db, await accountAsked(db, request), { last: DAYS_OF_ASSETS });
      const assets = new Set(days.reverse().flatMap((day) => day.assets));
      return ok(() => t('assets'), [...assets].slice(0, RECENT_ASSETS));
    },
  }),

  'GET /tracker/weekly-summary': call({
    access: 'member',
    takesTurns: true,
    summary: 'The planned days of a week, Sunday to Saturday',
    query: schemas.summaryQuery,
    reply: successReply(z.array(summaryRow)),
    async handle(request, { db, now }) {
      const week = periodRange('Week', request.query.date ?? utcDate(now()));
      const days = await readTotals(db, await accountAsked(db, request), week);
      const rows = days.map((day) => ({ ...day, session_statuses: statusesOf(day) }));
      return ok(() => t('weeklySummary'), rows);
    },
  }),

  // It takes no turn: a member has one export at a time, and a mark need not wait for a file.
  'GET /tracker/export-summary': call({
    access: 'member',
    summary: 'A week, month or year as .xlsx',
    query: schemas.exportQuery,
    async handle(request, services, reply) {
      const { db, now } = services;
      const { period, date = utcDate(now()) } = request.query;
      const owner = { user_id: request.caller.id, account_id: request.query.account_id };
      const account = await readAccount(db, owner);
      const keys = await keysOf(db, owner, periodRange(period, date));
      return sendWorkbook(services, reply, workbookName(period, date, account), () =>
        sheetsOfDays(readDaysOutOfTurn(db, keys), inReadersWords(account)),
      );
    },
  }),
} satisfies Calls;
