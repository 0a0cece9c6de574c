// The baseline: Fastify and one statement, through the same database layer as the real server.
import Fastify from 'fastify';
import { readConfig } from '../apps/api/src/config.ts';
import { openDatabase } from '../apps/api/src/database/open-database.ts';
import { prepared } from '../apps/api/src/database/prepared.ts';

interface Key {
  user_id: string;
  date: string;
}

const db = await openDatabase(readConfig(process.env), console.error);
const app = Fastify();

// Prepared, as the real routes' are. A query built for each call would lower the baseline.
const read = prepared((source, user: string, date: string) =>
  source.selectFrom('days').selectAll().where('user_id', '=', user).where('date', '=', date),
);
const update = prepared((source, revision: string, user: string, date: string) =>
  source
    .updateTable('days')
    .set({ revision })
    .where('user_id', '=', user)
    .where('date', '=', date)
    .returning('revision'),
);

function found<Row>(row: Row | undefined): Row {
  if (!row) throw new Error('There is no such day.');
  return row;
}

app.get<{ Querystring: Key }>('/read', async ({ query }) =>
  found(await read(db, query.user_id, query.date)),
);

app.post<{ Body: Key & { revision: string } }>('/update', async ({ body }) =>
  found(await update(db, body.revision, body.user_id, body.date)),
);

console.log(`Running at ${await app.listen({ host: '127.0.0.1', port: 0 })}`);
