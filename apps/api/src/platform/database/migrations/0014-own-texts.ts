import { sql, type Kysely } from 'kysely';

const TABLE = `create table own_texts (
  kind text not null,
  subject text not null,
  field text not null,
  language text not null,
  version integer not null,
  base text not null,
  text text not null,
  primary key (kind, subject, field, language, version)
)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql.raw(TABLE).execute(db);
}
