import { sql, type Kysely } from 'kysely';

// Days that are already stored get their figures when they are first reviewed.
const STATEMENTS = [
  `create table day_reviews (
  user_id text not null,
  account_id text not null,
  date text not null,
  revision text not null,
  figures text not null,
  primary key (user_id, account_id, date),
  foreign key (user_id, account_id, date) references days (user_id, account_id, date) on delete cascade
)`,
  `create table loose_notes (
  user_id text not null references users (id) on delete cascade,
  account_id text not null,
  date text not null,
  note text not null,
  primary key (user_id, account_id, date)
)`,
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
