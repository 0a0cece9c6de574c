import { recordOf, replayDay, type DaySettings, type Mark } from '@app/tracker-kit';
import { sql, SqliteAdapter, type Kysely } from 'kysely';

// A day's key gains its trading account, and SQLite can change a key only by copying the table.
// `marks` comes last, because SQLite reads through a long value to reach the columns after it.
const STATEMENTS = `
create table trading_accounts (
  user_id text not null references users (id) on delete cascade,
  id text not null,
  position integer not null,
  name text not null,
  currency text not null,
  kind text not null,
  primary key (user_id, id)
);

create table applied_changes (
  user_id text not null references users (id) on delete cascade,
  account_id text not null,
  date text not null,
  change_id text not null,
  primary key (user_id, account_id, date, change_id)
) without rowid;

create table account_days (
  user_id text not null references users (id) on delete cascade,
  account_id text not null,
  date text not null,
  mode text not null,
  mode_perc text not null,
  init_balance text not null,
  target_type text not null,
  target text not null,
  broker_percent text not null,
  m_multiplier text not null,
  stop_loss text not null,
  martingale_pattern text not null,
  method text,
  max_steps integer,
  wins_needed integer,
  stake_step text,
  revision text not null,
  totals text not null,
  note text not null,
  earlier_plans text not null,
  marks text not null,
  primary key (user_id, account_id, date)
)`;

const BATCH = 200;

type OldDay = DaySettings & { user_id: string; date: string; marks: string };

/** What these two functions return for a day of that format is promised never to change. */
function totalsOf(row: OldDay): string {
  const day = replayDay(row, JSON.parse(row.marks) as Mark[]);
  const { profit, current_balance, breaches, outcomes, payout_total } = recordOf(row.date, day);
  return JSON.stringify({
    profit,
    current_balance,
    breaches,
    outcomes,
    payout_total,
    wins: outcomes.replaceAll('L', '').length,
    total_sessions: day.total_sessions,
    statuses: day.session_statuses.map((status) => status[0]).join(''),
    assets: [],
  });
}

/** Moves every day to the first trading account, with its marks exactly as they were stored. */
export async function up(database: Kysely<unknown>): Promise<void> {
  const db = database as Kysely<{ days: OldDay; account_days: Record<string, unknown> }>;
  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  const statements = isSqlite ? STATEMENTS : STATEMENTS.replaceAll(' without rowid', '');
  for (const statement of statements.split(';')) await sql.raw(statement).execute(db);

  const inOrder = db.selectFrom('days').selectAll().orderBy('user_id').orderBy('date').limit(BATCH);
  let rows = await inOrder.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    const added = { account_id: 'main', earlier_plans: '[]' };
    const moved = rows.map((row) => ({ ...row, ...added, totals: totalsOf(row) }));
    await db.insertInto('account_days').values(moved).execute();
    const isLater = sql<boolean>`(user_id, date) > (${last.user_id}, ${last.date})`;
    rows = await inOrder.where(isLater).execute();
  }
  await sql`drop table days`.execute(db);
  await sql`alter table account_days rename to days`.execute(db);
}
