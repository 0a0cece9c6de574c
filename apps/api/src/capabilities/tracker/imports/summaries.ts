import { brokerKey, sumAmounts } from '@app/tracker-kit';
import type { z } from 'zod';
import type { Database } from '../../../platform/database/tables.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import type { AccountKey } from '../days.ts';
import { t } from './messages.ts';
import { importSummary } from './schemas.ts';
import type { DayOutcome } from './store-day.ts';
import type { ImportSummary } from './tables.ts';

export type ImportKey = { user_id: string; id: string };
export type ShownImport = z.infer<typeof importSummary>;

export function shown(summary: ImportSummary): ShownImport {
  const created_at = new Date(summary.created_at).toISOString();
  return importSummary.parse({
    ...summary,
    created_at,
    is_half_undone: summary.undone_at !== null,
  });
}

export function findImport(db: Database, key: ImportKey): Promise<ImportSummary | undefined> {
  return db
    .selectFrom('imports')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
}

/** Refuses a call that does not belong to the import whose id it has, or that comes after its Undo. */
export function checkContinues(
  summary: ImportSummary | undefined,
  call: { account_id: string; broker: string },
): void {
  if (!summary) return;
  if (summary.undone_at !== null) throw new ApiError('import_undone', () => t('wasUndone'));
  if (
    summary.account_id === call.account_id &&
    brokerKey(summary.broker) === brokerKey(call.broker)
  )
    return;
  throw new ApiError('idempotency_key_reused', () => t('otherImport'));
}

type Start = Pick<ImportSummary, 'id' | 'account_id' | 'broker' | 'file_name' | 'created_at'>;

/** The summary with one more day's work in it. An import that has stored nothing has none. */
export function withDay(
  summary: ImportSummary | undefined,
  start: Start,
  date: string,
  { added, paired, changed }: DayOutcome,
): ImportSummary | undefined {
  if (added.length + paired + changed === 0) return summary;
  const nothing = { undone_at: null, added: 0, added_net: '0', paired: 0, changed: 0 };
  const before = summary ?? { ...start, ...nothing, first_date: date, last_date: date };
  return {
    ...before,
    first_date: date < before.first_date ? date : before.first_date,
    last_date: date > before.last_date ? date : before.last_date,
    added: before.added + added.length,
    added_net: sumAmounts([before.added_net, ...added.map(({ result }) => result)]),
    paired: before.paired + paired,
    changed: before.changed + changed,
  };
}

export async function saveSummary(
  trx: Database,
  user_id: string,
  summary: ImportSummary,
): Promise<void> {
  await trx
    .insertInto('imports')
    .values({ ...summary, user_id })
    .onConflict((conflict) => conflict.columns(['user_id', 'id']).doUpdateSet(summary))
    .execute();
}

/** Newest first. One that is wholly undone has no dates left, and is kept only to refuse late calls. */
export async function listImports(
  db: Database,
  owner: AccountKey | { user_id: string },
  most?: number,
): Promise<ShownImport[]> {
  const all = db
    .selectFrom('imports')
    .selectAll()
    .where((row) => row.and(owner))
    .where('first_date', '!=', '')
    .orderBy('created_at', 'desc')
    .orderBy('id');
  return (await (most ? all.limit(most) : all).execute()).map(shown);
}
