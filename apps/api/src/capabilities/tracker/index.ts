import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { DAY } from '../../platform/runtime/time.ts';
import type { Capability } from '../capability.ts';
import { dayCalls } from './calls.ts';
import { daysOf } from './days.ts';
import { reportCalls } from './report-calls.ts';

const ALL_TIME = { from: '0000-01-01', to: '9999-12-31' };

async function* recordedDays(db: Database, userId: string): AsyncGenerator<object> {
  for await (const { revision: _revision, ...day } of daysOf(db, userId, ALL_TIME)) yield day;
}

export const tracker = {
  calls: { ...dayCalls, ...reportCalls },
  litter: (now) => [
    ['mark_requests', 'user_id, date, request_id', sql`created_at <= ${now - 30 * DAY}`],
  ],
  record: async ({ db }, { id }) => ({ days: recordedDays(db, id) }),
  async erase(trx, { id }) {
    for (const table of ['days', 'mark_requests'] as const) {
      await trx.deleteFrom(table).where('user_id', '=', id).execute();
    }
  },
} satisfies Capability;
