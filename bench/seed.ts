import { addDays, checkSettings, FIRST_ACCOUNT_ID, pinMarks, type AnyMark } from '@app/tracker-kit';
import Sqlite from 'better-sqlite3';
import { saveDay } from '../apps/api/src/capabilities/tracker/days.ts';
import { readConfig } from '../apps/api/src/platform/config/config.ts';
import { openDatabase, sqliteFileIn } from '../apps/api/src/platform/database/open-database.ts';
import { sha256 } from '../apps/api/src/platform/runtime/digest.ts';
import { DAY } from '../apps/api/src/platform/runtime/time.ts';

export const DAYS_EACH = 10;
/** User 0 has a whole year of days, and user 1 is the admin. User 2 has 58,400 trades in 2030. */
export const ADMIN_EMAIL = 'trader1@example.com';
/** User 0's first day, and a later one of 500 marks. */
export const FIRST_DATE = '2025-11-03';
export const BUSY_DATE = '2025-12-01';
/** When asked for, this user's 2030 is a year of days that each have room for just 200 more marks. */
export const HEAVY_USER = 3;
/** As full, with every text of every mark at its limit. */
export const LARGEST_DATE = '2031-01-01';

export const tokenOf = (user: number): string => `bench-token-${user}`;
export const idOf = (user: number): string => sha256(String(user)).slice(0, 36);
export const dateOf = (index: number): string => addDays('2026-01-01', index);
export const YEAR_2030 = Array.from({ length: 365 }, (_, day) => addDays('2030-01-01', day));

/** Marks as letters: `w` won, `l` lost. */
const KINDS = {
  usual: { letters: 'wlwllwwlwllw', target: '300' },
  busy: { letters: 'lw'.repeat(250), target: '2000' },
  long: { letters: 'w'.repeat(160), target: '1000' },
  full: { letters: 'lw'.repeat(3900), target: '5000' },
  largest: { letters: 'lw'.repeat(3900), target: '5000' },
};

/** Every text of a mark at its limit, in letters of three bytes. */
function longestTexts(index: number): Partial<AnyMark> {
  const text = String(index).padEnd(64, '語');
  return { id: text, asset: text, signal_id: text, device: text };
}

type Row = Record<string, unknown>;

/** Has the server write one day of each kind, for the others to be copied from. */
async function sampleRows(dataDir: string): Promise<Record<keyof typeof KINDS, Row>> {
  const db = await openDatabase(readConfig({ DATA_DIR: dataDir }), console.error);
  const names = { first_name: '', last_name: '', search_text: '', password_hash: '' };
  await db
    .insertInto('users')
    .values({ id: 'sample', email: 'sample', created_at: 0, ...names })
    .execute();
  const rows: Record<string, Row> = {};
  for (const [kind, { letters, target }] of Object.entries(KINDS)) {
    const usual = { mode: 'MODERATE', mode_perc: 0.7, broker_percent: 80, m_multiplier: 2.25 };
    const checked = checkSettings({ ...usual, init_balance: 1000, target_type: '$', target });
    if (!checked.ok) throw new Error(Object.values(checked.errors).join(' '));
    const marked = letters.split('').map((letter, index): AnyMark => ({
      id: sha256(String(index)).slice(0, 22),
      at: new Date(Date.UTC(2025, 0, 1) + index * 5000).toISOString(),
      marking_type: letter === 'w' ? 'complete' : 'loss',
      asset: 'EUR/USD OTC',
      device: 'a-phone-of-the-bench',
      ...(kind === 'largest' && longestTexts(index)),
    }));
    const marks = pinMarks(checked.settings, marked);
    const key = { user_id: 'sample', account_id: FIRST_ACCOUNT_ID, date: dateOf(0) };
    await saveDay(db, key, { ...checked.settings, marks, earlier_plans: [], note: '' });
    rows[kind] = await db.selectFrom('days').selectAll().executeTakeFirstOrThrow();
  }
  await db.deleteFrom('users').execute();
  await db.destroy();
  return rows;
}

/** Makes a database of signed-in members, by the server's own migrations. */
export async function seed(dataDir: string, users: number, { heavy = false } = {}): Promise<void> {
  const samples = await sampleRows(dataDir);
  const db = new Sqlite(sqliteFileIn(dataDir));
  db.pragma('journal_mode = OFF');
  db.pragma('cache_size = -500000');
  const now = Date.now();
  const end = now + 30 * DAY;
  const addUser = db.prepare(`
    insert into users (id, email, password_hash, first_name, last_name, search_text, expires_at, created_at)
    values (?, ?, '', 'Sample', 'Trader', ?, ${end}, ?)`);
  const addToken = db.prepare(
    `insert into tokens (token_hash, user_id, expires_at) values (?, ?, ${end})`,
  );
  const addGrant = db.prepare(`
    insert into ledger (user_id, position, kind, grant_key, source, plan_slug, plan_name, days, created_at)
    values (?, 0, 'grant', ?, 'admin', 'monthly', 'Monthly', 30, ${now})`);
  const columns = Object.keys(samples.usual);
  const addDay = db.prepare(
    `insert into days (${columns.join()}) values (${columns.map((name) => `@${name}`).join()})`,
  );
  const copyDay = (user: number, dates: string[], sample: Row): void => {
    const user_id = idOf(user);
    for (const date of dates) addDay.run({ ...sample, user_id, date });
  };
  const year = Array.from({ length: 365 }, (_, index) => dateOf(index));

  db.transaction(() => {
    for (let user = 0; user < users; user++) {
      const [id, email] = [idOf(user), `trader${user}@example.com`];
      addUser.run(id, email, `sample trader ${email}`, now - user);
      addGrant.run(id, id);
      addToken.run(sha256(tokenOf(user)), id);
      copyDay(user, user === 0 ? year : year.slice(0, DAYS_EACH), samples.usual);
    }
    copyDay(0, [FIRST_DATE], samples.usual);
    copyDay(0, [BUSY_DATE], samples.busy);
    copyDay(2, YEAR_2030, samples.long);
    if (!heavy) return;
    copyDay(HEAVY_USER, YEAR_2030, samples.full);
    copyDay(HEAVY_USER, [LARGEST_DATE], samples.largest);
  })();
  db.close();
}
