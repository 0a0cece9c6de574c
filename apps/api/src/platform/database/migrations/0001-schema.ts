import { sql, SqliteAdapter, type Kysely } from 'kysely';

// SQLite and PostgreSQL read this alike, but for `without rowid`, which saves SQLite an index.
const STATEMENTS = `
create table users (
  id text not null primary key,
  email text not null unique,
  password_hash text not null,
  first_name text not null,
  last_name text not null,
  search_text text not null,
  expires_at bigint,
  paid_until bigint,
  remind_at bigint,
  last_reminder text,
  telegram_id bigint unique,
  banned_at bigint,
  ban_reason text,
  deleted_at bigint,
  created_at bigint not null
);
create index users_by_age on users (created_at, id) where deleted_at is null;
create index users_by_end on users (expires_at, paid_until) where banned_at is null and deleted_at is null;
create index users_by_ban on users (banned_at) where banned_at is not null;
create index users_by_reminder on users (remind_at) where remind_at is not null;

create table sign_up_attempts (
  id text not null primary key,
  email text not null,
  password_hash text not null,
  first_name text not null,
  last_name text not null,
  created_at bigint not null
);
create index sign_up_attempts_by_email on sign_up_attempts (email, created_at);

create table codes (
  id text not null primary key,
  email text not null,
  purpose text not null,
  attempt_id text,
  code_hash text not null,
  tries integer not null,
  expires_at bigint not null
);
create index codes_by_email on codes (email);

create table tokens (
  token_hash text not null primary key,
  user_id text not null references users (id) on delete cascade,
  expires_at bigint not null
) without rowid;
create index tokens_by_user on tokens (user_id);
create index tokens_by_expiry on tokens (expires_at);

create table throttles (
  key text not null primary key,
  hits integer not null,
  resets_at bigint not null
);

create table outbox (
  id text not null primary key,
  kind text not null,
  payload text not null,
  about text,
  topic text,
  attempts integer not null,
  last_error text,
  run_at bigint not null,
  expires_at bigint,
  created_at bigint not null
);
create index outbox_by_due_time on outbox (kind, run_at);
create index outbox_by_topic on outbox (topic) where topic is not null;
create index outbox_by_expiry on outbox (expires_at) where expires_at is not null;

create table plans (
  slug text not null primary key,
  position integer not null,
  name text not null,
  price bigint not null check (price >= 0 and price = round(price)),
  days integer not null check (days between 1 and 3660),
  description text not null,
  features text not null,
  is_trial integer not null,
  is_popular integer not null,
  stripe_product_id text unique
);

create table ledger (
  user_id text not null references users (id),
  position integer not null,
  kind text not null,
  grant_key text not null,
  source text not null,
  plan_slug text not null,
  plan_name text not null,
  days integer not null,
  created_at bigint not null,
  primary key (user_id, position)
);
create unique index ledger_grants_once on ledger (grant_key) where kind = 'grant';

create table orders (
  id text not null primary key,
  user_id text not null references users (id),
  plan_slug text not null,
  plan_name text not null,
  days integer not null,
  price bigint not null,
  currency text not null,
  stripe_product_id text,
  status text not null,
  session_id text unique,
  check_at bigint,
  paid_at bigint,
  created_at bigint not null
);
create index orders_by_user on orders (user_id);
create index orders_by_check_time on orders (check_at);
create index orders_by_paid_time on orders (paid_at);

create table manual_payments (
  grant_key text not null primary key,
  user_id text not null references users (id),
  reference text not null,
  amount bigint not null,
  currency text not null,
  is_taken_back integer not null,
  created_at bigint not null
);
create index manual_payments_by_user on manual_payments (user_id);
create index manual_payments_by_age on manual_payments (created_at);

create table payments (
  id text not null primary key,
  order_id text unique references orders (id),
  amount_refunded bigint not null,
  is_refunded integer not null
);

create table disputes (
  id text not null primary key,
  payment_id text not null references payments (id),
  status text not null
);
create index disputes_by_payment on disputes (payment_id);

create table clawbacks (
  id text not null primary key,
  order_id text not null references orders (id),
  amount bigint not null,
  created_at bigint not null
);
create index clawbacks_by_order on clawbacks (order_id);
create index clawbacks_by_age on clawbacks (created_at);

create table days (
  user_id text not null references users (id) on delete cascade,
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
  marks text not null,
  note text not null default '',
  revision text not null,
  primary key (user_id, date)
);

create table mark_requests (
  user_id text not null references users (id) on delete cascade,
  date text not null,
  request_id text not null,
  created_at bigint not null,
  primary key (user_id, date, request_id)
) without rowid;
create index mark_requests_by_age on mark_requests (created_at);

create table site_settings (
  name text not null primary key,
  value text not null
);

create table tutorial_sections (
  id text not null primary key,
  position integer not null,
  title text not null
);

create table lectures (
  id text not null primary key,
  section_id text not null references tutorial_sections (id) on delete cascade,
  position integer not null,
  title text not null,
  link text not null,
  seconds integer not null check (seconds between 0 and 360000)
);

create table contact_messages (
  id text not null primary key,
  name text not null,
  email text not null,
  message text not null,
  handled_at bigint,
  created_at bigint not null
);
create index contact_messages_by_age on contact_messages (created_at, id);
create index contact_messages_by_email on contact_messages (email);
create index contact_messages_unhandled on contact_messages (created_at, id) where handled_at is null;

create table counters (
  name text not null primary key,
  value bigint not null
);

create table audit_log (
  position bigint not null primary key,
  admin_id text not null references users (id),
  user_id text references users (id),
  area text not null,
  summary text not null,
  reason text,
  created_at bigint not null
);
create index audit_log_by_user on audit_log (user_id);

create table channel_tokens (
  token_hash text not null primary key,
  user_id text not null references users (id) on delete cascade,
  expires_at bigint not null
);
create index channel_tokens_by_user on channel_tokens (user_id);

create table channel_roster (
  telegram_id bigint not null,
  channel_id bigint not null,
  is_admitted integer not null,
  check_at bigint,
  revision text not null,
  primary key (telegram_id, channel_id)
);
create index channel_roster_by_check_time on channel_roster (channel_id, check_at);

create table channel_updates (
  update_id bigint not null primary key,
  created_at bigint not null
)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  const isSqlite = db.getExecutor().adapter instanceof SqliteAdapter;
  const statements = isSqlite ? STATEMENTS : STATEMENTS.replaceAll(' without rowid', '');
  for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
}
