// The baseline: Fastify and one statement, through the same database layer as the real server.
import Fastify from 'fastify';
import { readConfig } from '../apps/api/src/platform/config/config.ts';
import { openDatabase } from '../apps/api/src/platform/database/open-database.ts';

interface Key {
  user_id: string;
  date: string;
}

const db = await openDatabase(readConfig(process.env), console.error);
const app = Fastify();

function found<Row>(row: Row | undefined): Row {
  if (!row) throw new Error('There is no such day.');
  return row;
}

app.get<{ Querystring: Key }>('/read', async ({ query }) =>
  found(
    await db
      .selectFrom('days')
      .selectAll()
      .where('user_id', '=', query.user_id)
      .where('account_id', '=', 'main')
      .where('date', '=', query.date)
      .executeTakeFirst(),
  ),
);

app.post<{ Body: Key & { revision: string } }>('/update', async ({ body }) =>
  found(
    await db
      .updateTable('days')
      .set({ revision: body.revision })
      .where('user_id', '=', body.user_id)
      .where('account_id', '=', 'main')
      .where('date', '=', body.date)
      .returning('revision')
      .executeTakeFirst(),
  ),
);

console.log(`Running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
