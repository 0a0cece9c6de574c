import type { Database } from '../../../platform/database/tables.ts';
import type { Services } from '../../../platform/services.ts';
import { keysOf } from '../days.ts';
import { linksOn } from './held-trades.ts';
import { listMappings } from './mappings.ts';
import { listImports } from './summaries.ts';

/** For each day that an import touched: its marks' rows, and its marks as they were before a correction. */
async function* statementDays({ db, turns }: Services, user_id: string): AsyncGenerator<object> {
  for (const key of await keysOf(db, { user_id })) {
    const [links, corrections] = await turns.take(
      user_id,
      async () =>
        [
          await linksOn(db, key),
          await db
            .selectFrom('import_corrections')
            .select('mark_before')
            .where((row) => row.and(key))
            .execute(),
        ] as const,
    );
    if (links.length + corrections.length === 0) continue;
    yield {
      account_id: key.account_id,
      date: key.date,
      rows: links.map(({ date: _date, ...link }) => link),
      marks_before: corrections.map(({ mark_before }): unknown => JSON.parse(mark_before)),
    };
  }
}

export async function importsRecord(services: Services, user_id: string): Promise<object> {
  const imports = await listImports(services.db, { user_id });
  return {
    imports,
    statement_mappings: await listMappings(services.db, user_id),
    statement_days: imports.length > 0 ? statementDays(services, user_id) : [],
  };
}

const TABLES = [
  'imports',
  'statement_rows',
  'import_corrections',
  'imported_days',
  'statement_mappings',
] as const;

export async function eraseImports(trx: Database, userId: string): Promise<void> {
  for (const table of TABLES) await trx.deleteFrom(table).where('user_id', '=', userId).execute();
}
