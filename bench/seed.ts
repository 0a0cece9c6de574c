import { join } from 'node:path';
import { addDays } from '@app/tracker-kit';
import Sqlite from 'better-sqlite3';
import { readConfig } from '../apps/api/src/platform/config/config.ts';
import { openDatabase } from '../apps/api/src/platform/database/open-database.ts';
import { sha256 } from '../apps/api/src/platform/runtime/digest.ts';
import { DAY } from '../apps/api/src/platform/runtime/time.ts';

export const DAYS_EACH = 10;
/** User 0 has a whole year of days, and user 1 is the admin. User 2 has 58,400 trades in 2030. */
export const ADMIN_EMAIL = 'trader1@example.com';

/** Six sessions and twelve trades, of a day that has room for nine. */
const MARKS = JSON.stringify(
  'wlwllwwlwllw'
    .split('')
    .map((letter) => ({ marking_type: letter === 'w' ? 'complete' : 'loss' })),
);

export const tokenOf = (user: number): string => `bench-token-${user}`;
export const idOf = (user: number): string => sha256(String(user)).slice(0, 36);
export const dateOf = (index: number): string => addDays('2026-01-01', index);

/** Makes a database of signed-in members, by the server's own migrations. */
export async function seed(dataDir: string, users: number): Promise<void> {
  await (await openDatabase(readConfig({ DATA_DIR: dataDir }), console.error)).destroy();
  const db = new Sqlite(join(dataDir, 'so-tracker.sqlite'));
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
  const addDay = db.prepare(`
    insert into days (user_id, date, mode, mode_perc, init_balance, target_type, target, broker_percent,
      m_multiplier, stop_loss, martingale_pattern, marks, revision)
    values (?, ?, 'MODERATE', '0.70', '1000.00', '$', '50.00', '80.00', '2.25', '', '6', '${MARKS}', 'seeded')`);
  const dates = Array.from({ length: 365 }, (_, index) => dateOf(index));

  db.transaction(() => {
    for (let user = 0; user < users; user++) {
      const [id, email] = [idOf(user), `trader${user}@example.com`];
      addUser.run(id, email, `sample trader ${email}`, now - user);
      addGrant.run(id, id);
      addToken.run(sha256(tokenOf(user)), id);
      for (const date of user === 0 ? dates : dates.slice(0, DAYS_EACH)) addDay.run(id, date);
    }
    for (let day = 0; day < 365; day++) addDay.run(idOf(2), addDays('2030-01-01', day));
  })();
  const wins = JSON.stringify(Array.from({ length: 160 }, () => ({ marking_type: 'complete' })));
  db.prepare(
    "update days set target = '1000.00', marks = ? where user_id = ? and date >= '2030'",
  ).run(wins, idOf(2));
  db.close();
}
