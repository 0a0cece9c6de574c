import { sql, type Kysely } from 'kysely';

const STATEMENTS = [
  'alter table users add column staff_role text',
  `create table service_answers (
  service text primary key,
  settings_hash text not null,
  answered_at bigint not null,
  fault text
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
