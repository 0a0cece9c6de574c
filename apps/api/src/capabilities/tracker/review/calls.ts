import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { turnOf } from '../owners-turn.ts';
import { accountAsked } from '../trading-accounts.ts';
import { listTrades } from './list-trades.ts';
import { t } from './messages.ts';
import { findNotes, notedDates } from './notes.ts';
import { readReview } from './read-review.ts';
import * as schemas from './schemas.ts';

/** The first two take many short turns, so that a mark need not wait for a whole year. */
export const reviewCalls = {
  'GET /tracker/review': call({
    access: 'member',
    summary: "A span's results by asset, hour, weekday, payout, step, method and conduct",
    query: schemas.reviewQuery,
    reply: successReply(schemas.review),
    async handle(request, { db, turns }) {
      const owner = await accountAsked(db, request);
      const turn = turnOf(turns, owner);
      const review = await readReview(db, turn, owner, request.query);
      const noted = await turn(() => notedDates(db, owner, request.query));
      return ok(() => t('review'), { ...review, noted });
    },
  }),

  'GET /tracker/trades': call({
    access: 'member',
    summary: "A span's trades, newest first, a page at a time",
    query: schemas.tradesQuery,
    reply: successReply(schemas.tradePage),
    async handle(request, { db, turns }) {
      const owner = await accountAsked(db, request);
      return ok(
        () => t('trades'),
        await listTrades(db, turnOf(turns, owner), owner, request.query),
      );
    },
  }),

  'GET /tracker/notes': call({
    access: 'member',
    takesTurns: true,
    summary: 'The notes that hold some words, newest first, a page at a time',
    query: schemas.notesQuery,
    reply: successReply(schemas.notePage),
    handle: async (request, { db }) =>
      ok(() => t('notes'), await findNotes(db, await accountAsked(db, request), request.query)),
  }),
} satisfies Calls;
