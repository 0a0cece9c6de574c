import type { Database } from '../../platform/database/tables.ts';
import type { DeskSettings } from './reply-schemas.ts';

const DESK = 'signal_desk';
const RECORD_PAGE = 'signal_record_page';
const DEFAULTS: DeskSettings = { zone: null, expiry_seconds: 60, gales: 0, payout: '80.00' };

async function read(db: Database, name: string): Promise<string | undefined> {
  const row = db.selectFrom('site_settings').select('value').where('name', '=', name);
  return (await row.executeTakeFirst())?.value;
}

async function write(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('site_settings')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

export async function readDeskSettings(db: Database): Promise<DeskSettings> {
  return { ...DEFAULTS, ...(JSON.parse((await read(db, DESK)) ?? '{}') as Partial<DeskSettings>) };
}

/** Keeps what is left out. Returns whether anything changed. */
export async function saveDeskSettings(
  trx: Database,
  changes: Partial<DeskSettings>,
): Promise<boolean> {
  const before = await readDeskSettings(trx);
  const value = JSON.stringify({ ...before, ...changes });
  if (value === JSON.stringify(before)) return false;
  await write(trx, DESK, value);
  return true;
}

export async function isRecordPageOn(db: Database): Promise<boolean> {
  return (await read(db, RECORD_PAGE)) === '1';
}

export function setRecordPage(db: Database, isOn: boolean): Promise<void> {
  return write(db, RECORD_PAGE, isOn ? '1' : '0');
}
