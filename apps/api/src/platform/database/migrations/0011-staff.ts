import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table users add column staff_role text',
  'create index users_staff on users (staff_role) where staff_role is not null',
  `create table service_answers (
  service text primary key,
  settings_hash text not null,
  answered_at bigint not null,
  fault text
)`,
  `create table undelivered_mail (
  id text primary key,
  recipient text not null,
  about text,
  payload text,
  attempts integer not null,
  last_error text not null,
  created_at bigint not null,
  stopped_at bigint not null
)`,
  `create table contact_replies (
  message_id text not null references contact_messages (id) on delete cascade,
  position integer not null,
  staff_id text not null,
  text text not null,
  created_at bigint not null,
  primary key (message_id, position)
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
