import { sql, SqliteAdapter, type Kysely } from 'kysely';

const STATEMENTS = `
create table payment_methods (
  id text not null primary key,
  position integer not null,
  name text not null,
  instructions text not null,
  address text not null,
  removed_at bigint
);

create table quotes (
  id text not null primary key,
  user_id text not null references users (id),
  plan_slug text not null,
  plan_name text not null,
  days integer not null,
  amount bigint not null,
  currency text not null,
  expires_at bigint not null
);
create index quotes_by_user on quotes (user_id);

create table claims (
  id text not null primary key,
  user_id text not null references users (id),
  plan_slug text not null,
  plan_name text not null,
  days integer not null,
  amount bigint not null,
  currency text not null,
  method_id text not null references payment_methods (id),
  method_name text not null,
  reference text not null,
  reference_hash text not null,
  spelling_hash text not null,
  status text not null,
  reason text,
  grant_key text unique,
  decided_at bigint,
  created_at bigint not null
);
create index claims_by_user on claims (user_id);
create index claims_by_status on claims (status, created_at, id);
create index claims_by_spelling on claims (spelling_hash);
create unique index claims_wait_once on claims (reference_hash) where status = 'waiting';
create unique index claims_wait_once_as_spelt on claims (spelling_hash) where status = 'waiting';

alter table manual_payments add column plan_slug text;
alter table manual_payments add column method_id text;

drop index orders_by_paid_time;
drop index manual_payments_by_age;
create index orders_for_sums on orders (paid_at, currency, plan_slug, invoice_id, price, is_renewal, user_id, id);
create index manual_payments_for_sums on manual_payments (created_at, currency, plan_slug, method_id, amount, user_id);
create index ledger_withdrawals on ledger (created_at) where kind = 'withdrawal';
create index users_without_password on users (id) where password_hash = '' and deleted_at is null;

create table milestones (
  user_id text not null references users (id),
  position integer not null,
  kind text not null,
  reached_at bigint not null,
  primary key (user_id, position)
) without rowid;
create index milestones_by_time on milestones (kind, reached_at);

create table stale_milestones (
  user_id text not null primary key references users (id),
  rank bigint not null
) without rowid;
create index stale_milestones_in_line on stale_milestones (rank);
insert into stale_milestones (user_id, rank) select user_id, min(created_at) from ledger group by user_id`;

export async function up(db: Kysely<unknown>): Promise<void> {
  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  const statements = isSqlite ? STATEMENTS : STATEMENTS.replaceAll(' without rowid', '');
  for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
}
