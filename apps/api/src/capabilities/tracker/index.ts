import { sql } from 'kysely';
import { DAY } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import type { Capability } from '../capability.ts';
import { accountCalls } from './account-calls.ts';
import { dayCalls } from './calls.ts';
import { changeCalls } from './change-calls.ts';
import { keysOf, readDays } from './days.ts';
import { importCalls } from './imports/calls.ts';
import { eraseImports, importsRecord } from './imports/own-record.ts';
import { ownTradeCalls } from './own-trade-calls.ts';
import { reportCalls } from './report-calls.ts';
import { reviewCalls } from './review/calls.ts';
import { looseNotes } from './review/notes.ts';
import { listAccounts } from './trading-accounts.ts';

async function* recordedDays(services: Services, user_id: string): AsyncGenerator<object> {
  const keys = await keysOf(services.db, { user_id });
  for await (const { revision: _revision, ...day } of readDays(services, keys)) yield day;
}

export const tracker = {
  calls: {
    ...dayCalls,
    ...changeCalls,
    ...accountCalls,
    ...reportCalls,
    ...reviewCalls,
    ...importCalls,
    ...ownTradeCalls,
  },
  litter: (now) => [
    ['mark_requests', 'user_id, date, request_id', sql`created_at <= ${now - 30 * DAY}`],
  ],
  record: async (services, { id }) => ({
    trading_accounts: await listAccounts(services.db, id),
    days: recordedDays(services, id),
    notes_without_a_plan: looseNotes(services.db, id),
    ...(await importsRecord(services, id)),
  }),
  async erase(trx, { id }) {
    await eraseImports(trx, id);
    for (const table of [
      'days',
      'loose_notes',
      'applied_changes',
      'mark_requests',
      'trading_accounts',
    ] as const) {
      await trx.deleteFrom(table).where('user_id', '=', id).execute();
    }
  },
} satisfies Capability;
