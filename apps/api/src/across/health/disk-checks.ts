import { existsSync, statSync } from 'node:fs';
import type { Check, Standing } from '../../capabilities/capability.ts';
import { backupFolderOf, listBackups } from '../../platform/database/backups.ts';
import {
  findStorageFault,
  MEGABYTE,
  spaceIn,
  sqliteFileIn,
} from '../../platform/database/storage.ts';
import { DAY, HOUR, MINUTE } from '../../platform/runtime/time.ts';
import { t } from './messages.ts';

const LOW_SPACE = 500 * MEGABYTE;
/** A day, and time for a retry or a restart. */
const OVERDUE = DAY + 2 * HOUR;

const megabytes = (bytes: number): number => Math.floor(bytes / MEGABYTE);

/** The free megabytes, if they are too few for comfort or for two more copies of the database. */
function lowSpace(folder: string, dataDir: string): number | undefined {
  const size = statSync(sqliteFileIn(dataDir), { throwIfNoEntry: false })?.size ?? 0;
  const { free } = spaceIn(folder);
  return free < Math.max(LOW_SPACE, 2 * size) ? megabytes(free) : undefined;
}

function ageInWords(age: number): string {
  if (age < HOUR) return t('minutesAgo', { count: Math.floor(age / MINUTE) });
  if (age < 2 * DAY) return t('hoursAgo', { count: Math.floor(age / HOUR) });
  return t('daysAgo', { count: Math.floor(age / DAY) });
}

export const databaseCheck: Check = {
  title: () => t('databaseTitle'),
  async standing({ config, db }) {
    const fault = await findStorageFault(config, db);
    if (fault) return { status: 'failing', detail: () => t('databaseFault', { fault }) };
    if (config.DATABASE_URL) return { status: 'done', detail: () => t('databasePostgres') };
    const free = lowSpace(config.DATA_DIR, config.DATA_DIR);
    if (free !== undefined) return { status: 'warning', detail: () => t('databaseLow', { free }) };
    const values = {
      file: sqliteFileIn(config.DATA_DIR),
      free: spaceIn(config.DATA_DIR).free / (1000 * MEGABYTE),
    };
    return { status: 'done', detail: () => t('databaseSqlite', values) };
  },
};

export const backupCheck: Check = {
  title: () => t('backupTitle'),
  async standing({ config, backup: { failure }, now }): Promise<Standing> {
    if (config.DATABASE_URL) return { status: 'external', detail: () => t('backupPostgres') };
    const folder = backupFolderOf(config);
    // One from a clock that ran ahead would read as just made, however long backups had stopped.
    const last = (await listBackups(folder)).find(({ takenAt }) => takenAt <= now());
    const age = last ? now() - last.takenAt : 0;
    const said = (status: Standing['status'], more: () => string): Standing => ({
      status,
      detail: () =>
        t('sentences', { first: last ? ageInWords(age) : t('noBackup'), second: more() }),
      at: last?.takenAt,
    });

    if (failure) return said('failing', () => t('backupFailed', { reason: failure.reason }));
    if (!last) return said('unset', () => t('backupSoon', { folder }));
    if (age > OVERDUE) return said('failing', () => t('backupOverdue'));
    const free = lowSpace(folder, config.DATA_DIR);
    if (free !== undefined) return said('warning', () => t('backupLow', { folder, free }));
    const isBeside =
      existsSync(config.DATA_DIR) && statSync(folder).dev === statSync(config.DATA_DIR).dev;
    const values = { folder, count: config.BACKUP_KEEP };
    return said('done', () => t(isBeside ? 'backupBeside' : 'backupApart', values));
  },
  isTestable: ({ config }) => !config.DATABASE_URL,
  async test({ backup, jobs }) {
    backup.isAsked = true;
    await jobs.backup.run();
  },
};
