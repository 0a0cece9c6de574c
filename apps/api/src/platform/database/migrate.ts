import { Migrator, sql, type Migration } from 'kysely';
import { reasonOf } from '../runtime/log.ts';
import * as schema from './migrations/0001-schema.ts';
import * as plans from './migrations/0002-plans.ts';
import * as record from './migrations/0003-record.ts';
import * as discipline from './migrations/0004-discipline.ts';
import * as signals from './migrations/0005-signals.ts';
import * as statements from './migrations/0006-statements.ts';
import * as review from './migrations/0007-review.ts';
import * as subscriptions from './migrations/0008-subscriptions.ts';
import * as claims from './migrations/0009-claims.ts';
import * as site from './migrations/0010-site.ts';
import * as staff from './migrations/0011-staff.ts';
import * as security from './migrations/0012-security.ts';
import * as languages from './migrations/0013-languages.ts';
import * as ownTexts from './migrations/0014-own-texts.ts';
import type { Database } from './tables.ts';

/** Never edit a released migration: add the next one. */
const MIGRATIONS: Record<string, Migration> = {
  '0001-schema': schema,
  '0002-plans': plans,
  '0003-record': record,
  '0004-discipline': discipline,
  '0005-signals': signals,
  '0006-statements': statements,
  '0007-review': review,
  '0008-subscriptions': subscriptions,
  '0009-claims': claims,
  '0010-site': site,
  '0011-staff': staff,
  '0012-security': security,
  '0013-languages': languages,
  '0014-own-texts': ownTexts,
};

const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };

/** Whether an older version made this database. A new, empty one is not behind. */
export async function isBehind(db: Database): Promise<boolean> {
  const all = await new Migrator({ db, provider }).getMigrations();
  return all.some(({ executedAt }) => executedAt) && all.some(({ executedAt }) => !executedAt);
}

async function migrateToLatest(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error === undefined) return;
  if (/previously executed migration .* is missing/.test(reasonOf(error))) {
    throw new Error('It was written by a newer version of S.O Tracker. Upgrade this server.');
  }
  throw error;
}

/** Brings the schema up to date, all or nothing, and once however many servers start together. */
export async function migrate(db: Database): Promise<void> {
  if (db.getExecutor().adapter.supportsTransactionalDdl) return migrateToLatest(db);

  // Kysely neither locks nor rolls back on SQLite. Its one connection lets us do both around it.
  await sql`begin immediate`.execute(db);
  try {
    await migrateToLatest(db);
    await sql`commit`.execute(db);
  } catch (error) {
    // On a full disk SQLite has rolled back already, and saying so would hide the cause.
    await sql`rollback`.execute(db).catch(() => {});
    throw error;
  }
}
