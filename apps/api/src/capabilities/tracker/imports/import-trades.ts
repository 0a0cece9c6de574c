import { randomUUID } from 'node:crypto';
import {
  brokerKey,
  MAX_MARKS,
  type DaySettings,
  type HeldTrade,
  type SentTrade,
} from '@app/tracker-kit';
import { lockCaller } from '../../../accounts/users.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { BRIEF_MS, restAfter } from '../../../platform/runtime/turns.ts';
import type { Services } from '../../../platform/services.ts';
import { holdAccount, requireAccount } from '../trading-accounts.ts';
import { latestPlan } from './open-day.ts';
import type { ImportRequest } from './schemas.ts';
import { differs, sortTrades, type DayWork, type SortedTrades } from './sort-trades.ts';
import { isAddedBeside, isCorrected, storeDay, type DayOutcome } from './store-day.ts';
import {
  checkContinues,
  findImport,
  saveSummary,
  shown,
  withDay,
  type ShownImport,
} from './summaries.ts';
import type { ImportSummary } from './tables.ts';

export interface Imported {
  added: number;
  held: number;
  changed: number;
  differences: { external_id: string; mark: HeldTrade }[];
  refused: SentTrade[];
  import: ShownImport | null;
}

type Stored = { outcomes: DayOutcome[]; summary?: ImportSummary | undefined };

function foresee({ fresh, pairs, remove, marks }: DayWork): DayOutcome {
  const wanted = [...fresh, ...pairs.filter(isAddedBeside).map(({ trade }) => trade)];
  const room = MAX_MARKS - marks + remove.length;
  const changed = pairs.filter(isCorrected).length + remove.length;
  return { added: wanted.slice(0, room), refused: wanted.slice(room), paired: 0, changed };
}

/** Stores the days in order, a few to a transaction. If the call is cut short, a repeat does the rest. */
async function store(
  { db, now }: Pick<Services, 'db' | 'now'>,
  user_id: string,
  request: ImportRequest,
  { days, linkedBefore }: SortedTrades,
): Promise<Stored> {
  const { account_id, broker, file_name = null } = request;
  const account = { user_id, account_id };
  const id = request.import_id ?? randomUUID();
  const start = { id, account_id, broker, file_name, created_at: now() };
  // Read once, and only for a call that opens a day.
  let plan: Promise<DaySettings | null> | undefined;
  const context = {
    account,
    linkedBefore,
    import_id: id,
    broker: brokerKey(broker),
    latestPlan: (trx: Database) => (plan ??= latestPlan(trx, account)),
    openingBalance: request.opening_balance,
  };
  const stored: Stored = { outcomes: [] };
  do {
    const startedAt = performance.now();
    await db.transaction().execute(async (trx) => {
      await lockCaller(trx, user_id);
      await holdAccount(trx, account);
      const before = await findImport(trx, { user_id, id });
      checkContinues(before, request);
      stored.summary = before;
      const deadline = performance.now() + BRIEF_MS;
      for (const work of days.slice(stored.outcomes.length)) {
        const outcome = await storeDay(trx, context, work);
        stored.outcomes.push(outcome);
        stored.summary = withDay(stored.summary, start, work.date, outcome);
        if (performance.now() > deadline) break;
      }
      if (stored.summary && stored.summary !== before)
        await saveSummary(trx, user_id, stored.summary);
    });
    // The call's turn ends with a rest of its own.
    if (stored.outcomes.length < days.length) await restAfter(startedAt);
  } while (stored.outcomes.length < days.length);
  return stored;
}

/** Adds the trades that the account does not hold. A mark changes only where the call asks for that. */
export async function importTrades(
  services: Pick<Services, 'db' | 'now'>,
  user_id: string,
  request: ImportRequest,
): Promise<Imported> {
  const account = { user_id, account_id: request.account_id };
  await requireAccount(services.db, account);
  const sorted = await sortTrades(services.db, account, request);
  const { outcomes, summary }: Stored = request.preview
    ? { outcomes: sorted.days.map(foresee) }
    : await store(services, user_id, request, sorted);

  const added = outcomes.flatMap((day) => day.added).length;
  const refused = outcomes.flatMap((day) => day.refused);
  return {
    added,
    held: request.trades.length - added - refused.length,
    changed: outcomes.reduce((sum, day) => sum + day.changed, 0),
    differences: sorted.days
      .flatMap(({ pairs }) => pairs.filter(differs))
      .map(({ trade, held }) => ({ external_id: trade.external_id, mark: held })),
    refused,
    import: summary ? shown(summary) : null,
  };
}
