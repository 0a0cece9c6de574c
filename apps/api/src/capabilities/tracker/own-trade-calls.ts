import { Readable } from 'node:stream';
import { DIRECTIONS, entriesOf } from '@app/tracker-kit';
import { z } from 'zod';
import { call, type Calls } from '../../platform/http/calls.ts';
import { successReply } from '../../platform/http/replies.ts';
import type { Services } from '../../platform/services.ts';
import { keysOf, readDays } from './days.ts';
import { t } from './messages.ts';
import { historyQuery } from './schemas.ts';
import type { DayKey } from './tables.ts';
import { accountAsked } from './trading-accounts.ts';

const OUTCOMES = { won: 'win', lost: 'loss', tie: 'tie' } as const;

const ownTrade = z.object({
  date: z.string(),
  at: z.string().nullable(),
  outcome: z.enum(OUTCOMES),
  stake: z.string(),
  result: z.string(),
  asset: z.string().nullable(),
  direction: z.enum(DIRECTIONS).nullable(),
  signal_id: z.string().nullable(),
});

export type OwnTrade = z.infer<typeof ownTrade>;

/** A year of full days is too long to hold, so each day is written as it is read. */
async function* asReply(
  services: Services,
  keys: DayKey[],
  message: string,
): AsyncGenerator<string> {
  yield `{"success":true,"message":${JSON.stringify(message)},"data":[`;
  let comma = '';
  for await (const day of readDays(services, keys)) {
    const trades = entriesOf(day).flatMap(({ mark, outcome, stake, result }): OwnTrade[] => {
      if (!outcome || !stake) return [];
      const { at = null, asset = null, direction = null, signal_id = null } = mark;
      const named = { asset, direction, signal_id };
      return [{ date: day.date, at, outcome: OUTCOMES[outcome], stake, result, ...named }];
    });
    if (trades.length === 0) continue;
    yield comma + JSON.stringify(trades).slice(1, -1);
    comma = ',';
  }
  yield ']}';
}

export const ownTradeCalls = {
  'GET /signals/own-trades': call({
    access: 'member',
    summary: "The caller's trades of a span, to set against the signals' record",
    query: historyQuery,
    reply: successReply(z.array(ownTrade)),
    async handle(request, services) {
      const { from, to } = request.query;
      const owner = await accountAsked(services.db, request);
      const keys = await keysOf(services.db, owner, { from, to });
      const message = request.word(() => t('ownTrades'));
      return Readable.from(asReply(services, keys, message)).on('error', (error) =>
        services.log('A reply was cut short', { reason: error.message }),
      );
    },
  }),
} satisfies Calls;
