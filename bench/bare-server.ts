// The baseline: Fastify and one statement, through the same database layer as the real server.
import Fastify from 'fastify';
import { readConfig } from '../apps/api/src/config.ts';
import { openDatabase } from '../apps/api/src/database/open-database.ts';

interface Key {
  user_id: string;
  date: string;
}

const db = await openDatabase(readConfig(process.env), console.error);
const app = Fastify();

app.get<{ Querystring: Key }>('/read', ({ query: { user_id, date } }) =>
  db
    .selectFrom('days')
    .selectAll()
    .where('user_id', '=', user_id)
    .where('date', '=', date)
    .executeTakeFirstOrThrow(),
);

app.post<{ Body: Key & { revision: string } }>('/update', ({ body: { user_id, date, revision } }) =>
  db
    .updateTable('days')
    .set({ revision })
    .where('user_id', '=', user_id)
    .where('date', '=', date)
    .returning('revision')
    .executeTakeFirstOrThrow(),
);

console.log(`Running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
