import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table plans add column renews integer not null default 0',
  "alter table plans add column status text not null default 'listed'",
  'alter table ledger add column starts_at bigint',
  'alter table orders add column renews integer not null default 0',
  'alter table orders add column first_charge_at bigint',
  'alter table orders add column list_price bigint',
  'alter table orders add column subscription_id text',
  'alter table orders add column invoice_id text',
  'alter table orders add column is_renewal integer not null default 0',
  'create unique index orders_by_invoice on orders (invoice_id) where invoice_id is not null',
  'create index orders_by_subscription on orders (subscription_id) where subscription_id is not null',
  'alter table payments add column reading bigint not null default 0',
  `create table subscriptions (
  id text not null primary key,
  user_id text not null references users (id),
  order_id text not null references orders (id),
  customer_id text,
  plan_slug text not null,
  plan_name text not null,
  days integer not null,
  price bigint not null,
  currency text not null,
  status text not null,
  paid_until bigint,
  cancel_at bigint,
  must_cancel integer not null,
  unpaid_invoice_id text,
  trouble text,
  reading bigint not null,
  check_at bigint,
  readdress_at bigint,
  ended_at bigint,
  created_at bigint not null
)`,
  'create index subscriptions_by_user on subscriptions (user_id)',
  'create index subscriptions_by_check_time on subscriptions (check_at) where check_at is not null',
  'create index subscriptions_to_readdress on subscriptions (readdress_at) where readdress_at is not null',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
