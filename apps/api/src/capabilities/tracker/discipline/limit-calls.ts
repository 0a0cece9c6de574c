import { z } from 'zod';
import type { Database } from '../../../platform/database/tables.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { inTurn } from '../../../platform/http/in-turn.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { readStoredDay, type AccountKey } from '../days.ts';
import { turnOf } from '../owners-turn.ts';
import { accountQuery, historyQuery } from '../schemas.ts';
import { readTotals } from '../totals.ts';
import { accountAsked } from '../trading-accounts.ts';
import { breachesIn } from './breaches.ts';
import { inTradingAccount } from './in-trading-account.ts';
import { readLimits, setLimits } from './limits.ts';
import { t } from './messages.ts';
import { breachRow, datedLimits, limitFields } from './schemas.ts';

/** Today, and a day that may be planned ahead. */
const RECENT_DAYS = 2;

/** Just after the account's newest mark, which a device with a slow clock must not reach back to. */
async function afterLastMark(db: Database, owner: AccountKey): Promise<number> {
  let after = 0;
  for (const { date } of await readTotals(db, owner, { last: RECENT_DAYS })) {
    const at = (await readStoredDay(db, { ...owner, date }))?.marks.at(-1)?.at;
    if (at) after = Math.max(after, Date.parse(at) + 1);
  }
  return after;
}

const ofLimits = {
  access: 'member',
  takesTurns: true,
  reply: successReply(z.array(datedLimits)),
} as const;

/** The limits that a trader sets for one trading account, and the trades that passed them. */
export const limitCalls = {
  'GET /tracker/limits': call({
    ...ofLimits,
    summary: 'Every set of limits that the account has had, oldest first',
    query: accountQuery,
    handle: async (request, { db }) =>
      ok(() => t('limits'), await readLimits(db, await accountAsked(db, request))),
  }),

  'PUT /tracker/limits': call({
    ...ofLimits,
    summary: 'Set the limits from now on. A repeat changes nothing',
    body: accountQuery
      .extend(limitFields)
      // An empty body is a mistake, and must not lift a trader's limits.
      .refine((body) => body.weekly_loss !== undefined || body.pause_after !== undefined, {
        path: ['weekly_loss'],
        error: () => t('noLimitNamed'),
      }),
    handle(request, services) {
      const { weekly_loss = null, pause_after = null, pause_minutes = null, from } = request.body;
      const limits = { weekly_loss, pause_after, pause_minutes: pause_after && pause_minutes };
      const now = services.now();
      return inTradingAccount(services.db, request, async (trx, owner) => {
        const start = Math.max(from ? Date.parse(from) : now, await afterLastMark(trx, owner));
        await setLimits(trx, owner, limits, { from: start, now });
        return ok(() => t('limitsSaved'), await readLimits(trx, owner));
      });
    },
  }),

  // It takes a turn for each day that it reads, so that a mark need not wait for a whole year.
  'GET /tracker/limit-breaches': call({
    access: 'member',
    summary: "The days of a span with trades against the trader's own limits",
    query: historyQuery,
    reply: successReply(z.array(breachRow)),
    async handle(request, { db, turns }) {
      const owner = await inTurn(turns, request.caller.id, () => accountAsked(db, request));
      return ok(
        () => t('breaches'),
        await breachesIn(db, turnOf(turns, owner), owner, request.query),
      );
    },
  }),
} satisfies Calls;
