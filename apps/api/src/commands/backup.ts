import { randomUUID } from 'node:crypto';
import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Config } from '../platform/config/config.ts';
import { sqliteFileIn } from '../platform/database/storage.ts';
import { writeSnapshot } from './snapshot.ts';

/** Never migrates, so it can be taken before an upgrade by either version. */
export function backUp(config: Config, file: string): string {
  if (config.DATABASE_URL) {
    throw new Error(
      'DATABASE_URL is set, and PostgreSQL has its own tool:\n  pg_dump --format=custom --file=FILE "$DATABASE_URL"',
    );
  }
  const source = sqliteFileIn(config.DATA_DIR);
  if (!existsSync(source)) throw new Error(`There is no database at ${source}. Check DATA_DIR.`);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);

  // Renamed into place, so that half a backup never has a backup's name.
  const part = `${file}.${randomUUID().slice(0, 8)}.part`;
  try {
    writeSnapshot(source, part);
    renameSync(part, file);
  } finally {
    rmSync(part, { force: true });
  }
  return `Backed up ${source} to ${file}.`;
}
