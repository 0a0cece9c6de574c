import { sql, type Kysely } from 'kysely';

const OWNER = `
  user_id text not null,
  account_id text not null`;

const GOES_WITH_ITS_ACCOUNT =
  'foreign key (user_id, account_id) references trading_accounts (user_id, id) on delete cascade';

const STATEMENTS = [
  `create table imports (${OWNER},
  id text not null,
  broker text not null,
  file_name text,
  created_at bigint not null,
  undone_at bigint,
  first_date text not null,
  last_date text not null,
  added integer not null,
  added_net text not null,
  paired integer not null,
  changed integer not null,
  primary key (user_id, id),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  `create table statement_rows (${OWNER},
  external_id text not null,
  broker text not null,
  date text not null,
  mark_id text not null,
  import_id text not null,
  primary key (user_id, account_id, external_id, broker),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  'create index statement_rows_by_date on statement_rows (user_id, account_id, date)',
  `create table import_corrections (${OWNER},
  date text not null,
  mark_id text not null,
  import_id text not null,
  mark_before text not null,
  mark_after text,
  primary key (user_id, account_id, date, mark_id, import_id),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  `create table imported_days (${OWNER},
  date text not null,
  plan text not null,
  primary key (user_id, account_id, date),
  ${GOES_WITH_ITS_ACCOUNT}
)`,
  `create table statement_mappings (
  user_id text not null references users (id) on delete cascade,
  broker text not null,
  mapping text not null,
  saved_at bigint not null,
  primary key (user_id, broker)
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
