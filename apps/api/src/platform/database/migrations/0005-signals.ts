import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  "alter table outbox add column lane text not null default 'normal'",
  'alter table outbox add column rank bigint not null default 0',
  'create index outbox_in_line on outbox (kind, lane, rank, run_at)',
  `create table signals (
  id text not null primary key,
  number integer not null unique,
  entry_at bigint not null,
  public_at bigint not null,
  is_open integer not null,
  note text
)`,
  'create index signals_by_entry on signals (entry_at, number, public_at)',
  'create index signals_by_public_time on signals (public_at)',
  'create index signals_open on signals (is_open, entry_at)',
  `create table signal_events (
  position integer not null primary key,
  signal_id text not null references signals (id),
  prev_hash text not null,
  hash text not null,
  body text not null
)`,
  'create index signal_events_by_signal on signal_events (signal_id)',
  `create table signal_tallies (
  facet text not null,
  key text not null,
  signals bigint not null,
  withdrawn bigint not null,
  unsettled bigint not null,
  wins bigint not null,
  losses bigint not null,
  ties bigint not null,
  wins_with_gales bigint not null,
  losses_with_gales bigint not null,
  examples bigint not null,
  flat_cents bigint not null,
  gale_cents bigint not null,
  payout_hundredths bigint not null,
  primary key (facet, key)
)`,
  `create table signal_posts (
  position integer not null primary key,
  signal_id text not null references signals (id),
  type text not null,
  status text not null,
  message_id bigint,
  error text,
  changed_at bigint not null
)`,
  'create index signal_posts_by_signal on signal_posts (signal_id)',
  `create table signal_pushes (
  signal_id text not null primary key references signals (id),
  devices integer not null,
  sent integer not null
)`,
  `create table push_keys (
  name text not null primary key,
  public_key text not null,
  private_key text not null
)`,
  `create table push_subscriptions (
  id text not null primary key,
  user_id text not null,
  token_hash text not null,
  endpoint text not null,
  p256dh text not null,
  auth text not null,
  time_zone text not null,
  created_at bigint not null
)`,
  'create index push_subscriptions_by_user on push_subscriptions (user_id)',
  `create table channel_past_links (
  telegram_id bigint not null,
  user_id text not null,
  primary key (telegram_id, user_id)
)`,
  'create index channel_past_links_by_user on channel_past_links (user_id)',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
