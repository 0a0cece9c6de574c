import { sql, type Kysely } from 'kysely';

const TABLES = [
  'users',
  'sign_up_attempts',
  'contact_messages',
  'orders',
  'claims',
  'push_subscriptions',
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const table of TABLES) {
    await sql`alter table ${sql.table(table)} add column language text`.execute(db);
  }
}
