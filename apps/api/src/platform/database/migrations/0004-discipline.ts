import { sql, type Kysely } from 'kysely';

const OWNER = `
  user_id text not null,
  account_id text not null`;

const GOES_WITH_ITS_ACCOUNT =
  'foreign key (user_id, account_id) references trading_accounts (user_id, id) on delete cascade';

const STATEMENTS = [
  `create table saved_plans (${OWNER},
  id text not null,
  name text not null,
  settings text not null,
  created_at bigint not null,
  primary key (user_id, account_id, id),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  `create table trader_limits (${OWNER},
  position integer not null,
  counts_from bigint not null,
  weekly_loss text,
  pause_after integer,
  pause_minutes integer,
  primary key (user_id, account_id, position),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  `create table judged_days (${OWNER},
  date text not null,
  basis text not null,
  last_mark_at text,
  weekly_loss integer not null,
  pause integer not null,
  primary key (user_id, account_id, date),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
