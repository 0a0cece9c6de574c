import type { Socket } from 'node:net';
import { PostgresDialect, type Dialect } from 'kysely';
import type { Client, Pool } from 'pg';
import type { Log } from '../runtime/log.ts';
import { SECOND } from '../runtime/time.ts';

const socketOf = (client: unknown): Socket => (client as Client).connection.stream as Socket;

/**
 * Cuts a connection that goes silent while in use. pg's own `query_timeout` would hand it back to
 * the pool instead, where a late `begin` could swallow the next request's writes.
 */
function cutSilentConnections(pool: Pool, timeout: number): void {
  pool.on('connect', (client) => {
    const socket = socketOf(client);
    socket.on('timeout', () => socket.destroy(new Error('Connection terminated: no answer')));
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(timeout));
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));
}

/** Without a `queryTimeout` a query may take any time, as a migration or a restore needs. */
export async function postgresDialect(
  connectionString: string,
  log: Log,
  queryTimeout?: number,
): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 10,
    connectionTimeoutMillis: 5 * SECOND,
    keepAlive: true,
    // Cutting the socket alone would leave PostgreSQL working, or holding a dead server's locks.
    ...(queryTimeout && {
      statement_timeout: queryTimeout - SECOND,
      idle_in_transaction_session_timeout: queryTimeout,
    }),
  });
  // An unheard `error` event would end the process. A busy client's query fails by itself.
  pool.on('error', (error) => log('Lost a database connection', { reason: error.message }));
  pool.on('connect', (client) => client.on('error', () => {}));
  if (queryTimeout) cutSilentConnections(pool, queryTimeout);
  return new PostgresDialect({ pool });
}
