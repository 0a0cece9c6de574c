import { sql, type Kysely } from 'kysely';

const OWNER = 'user_id text not null references users (id) on delete cascade';

const STATEMENTS = [
  'alter table users add column terms_version integer',
  'alter table users add column terms_accepted_at bigint',
  'alter table sign_up_attempts add column terms_version integer',
  'alter table tokens add column browser text',
  'alter table tokens add column system text',
  'alter table tokens add column created_at bigint',
  'alter table contact_messages add column sender_id text',
  'create index contact_messages_by_sender on contact_messages (sender_id) where sender_id is not null',
  `create table tickets (
  ticket_hash text not null primary key,
  email text not null,
  purpose text not null,
  payload text not null,
  used_at bigint,
  expires_at bigint not null
)`,
  'create index tickets_by_email on tickets (email)',
  `create table known_devices (
  ${OWNER},
  device_hash text not null,
  expires_at bigint not null,
  primary key (user_id, device_hash)
)`,
  `create table second_factors (
  id text not null primary key,
  ${OWNER},
  kind text not null,
  name text not null,
  secret text not null,
  credential_id text unique,
  transports text not null,
  counter bigint not null,
  last_used_at bigint,
  created_at bigint not null
)`,
  'create index second_factors_by_user on second_factors (user_id)',
  `create table recovery_codes (
  ${OWNER},
  code_hash text not null,
  primary key (user_id, code_hash)
)`,
  `create table former_emails (
  ${OWNER},
  email text not null,
  changed_at bigint not null,
  primary key (user_id, email)
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
