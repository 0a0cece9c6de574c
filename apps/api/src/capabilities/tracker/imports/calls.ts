import { brokerKey, MAX_MARKS } from '@app/tracker-kit';
import { z } from 'zod';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { accountQuery } from '../schemas.ts';
import { accountAsked } from '../trading-accounts.ts';
import { readHeldPage } from './held-trades.ts';
import { importTrades } from './import-trades.ts';
import { forgetMapping, listMappings, saveMapping } from './mappings.ts';
import { t } from './messages.ts';
import * as schemas from './schemas.ts';
import { listImports } from './summaries.ts';
import { undoImport } from './undo-import.ts';

const LISTED_IMPORTS = 100;

const mappingsReply = successReply(z.array(schemas.savedMapping));

export const importCalls = {
  'POST /tracker/import': call({
    access: 'member',
    takesTurns: true,
    summary: "Add up to 500 trades of a broker's statement, each once",
    body: schemas.importRequest,
    bodyLimit: 1_000_000,
    reply: successReply(schemas.importOutcome),
    async handle({ caller, body, word }, services) {
      const outcome = await importTrades(services, caller.id, body);
      const refused = outcome.refused.map(({ external_id, date }) => ({
        external_id,
        code: 'day_full' as const,
        message: word(() => t('dayFull', { date, most: MAX_MARKS })),
      }));
      return ok(() => t(body.preview ? 'previewed' : 'imported', outcome), { ...outcome, refused });
    },
  }),
  'GET /tracker/import/held': call({
    access: 'member',
    takesTurns: true,
    summary: "A span's trades with their brokers' ids, a page at a time",
    query: schemas.heldQuery,
    reply: successReply(
      z.object({
        trades: z.array(schemas.heldTrade),
        mark_counts: z.record(z.string(), z.number()).describe('Marks of any kind, by date.'),
        next: z.string().nullable().describe('The from of the next page.'),
        first_date: z.string().nullable().describe("The account's first planned date."),
      }),
    ),
    async handle(request, { db }) {
      const { broker, from, to } = request.query;
      const account = await accountAsked(db, request);
      return ok(() => t('held'), await readHeldPage(db, account, brokerKey(broker), { from, to }));
    },
  }),
  'GET /tracker/imports': call({
    access: 'member',
    summary: "An account's last 100 imports",
    query: accountQuery,
    reply: successReply(z.array(schemas.importSummary)),
    handle: async (request, { db }) =>
      ok(
        () => t('imports'),
        await listImports(db, await accountAsked(db, request), LISTED_IMPORTS),
      ),
  }),
  'DELETE /tracker/imports': call({
    access: 'member',
    takesTurns: true,
    summary: 'Undo an import',
    body: schemas.undoRequest,
    reply: successReply(
      z.object({ days_left: z.number().describe('Repeat the call until it is 0.') }),
    ),
    async handle({ caller, body }, services) {
      const days_left = await undoImport(services, { user_id: caller.id, id: body.id });
      return ok(() => t(days_left > 0 ? 'undoing' : 'undone'), { days_left });
    },
  }),
  'GET /tracker/mappings': call({
    access: 'member',
    summary: 'The columns that were mapped by hand, for each broker',
    reply: mappingsReply,
    handle: async ({ caller }, { db }) =>
      ok(() => t('mappings'), await listMappings(db, caller.id)),
  }),
  'PUT /tracker/mappings': call({
    access: 'member',
    summary: "Keep a broker's columns for next time",
    body: schemas.mapping,
    reply: mappingsReply,
    async handle({ caller, body }, services) {
      await saveMapping(services, caller.id, body);
      return ok(() => t('mappingSaved'), await listMappings(services.db, caller.id));
    },
  }),
  'DELETE /tracker/mappings': call({
    access: 'member',
    summary: "Forget a broker's columns",
    body: schemas.mappingName,
    reply: mappingsReply,
    async handle({ caller, body }, { db }) {
      await forgetMapping(db, caller.id, body.broker);
      return ok(() => t('mappingRemoved'), await listMappings(db, caller.id));
    },
  }),
} satisfies Calls;
