/** On PostgreSQL, one instance's event wakes the streams of all. A notice carries nothing itself. */
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Config } from '../../../platform/config/config.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { reasonOf } from '../../../platform/runtime/log.ts';
import { SECOND } from '../../../platform/runtime/time.ts';
import type { Services } from '../../../platform/services.ts';

const TOPIC = 'signal_events';
const PATIENCE = 5 * SECOND;

/** PostgreSQL sends the notice when the transaction commits, and never if it does not. */
export async function tellInstances(trx: Database, config: Config): Promise<void> {
  if (config.DATABASE_URL) await sql`notify ${sql.id(TOPIC)}`.execute(trx);
}

/** Listens on a connection of its own, and comes back when that is lost. Meanwhile the schedule serves. */
export async function hearInstances(
  { config, jobs, log }: Services,
  signal: AbortSignal,
): Promise<void> {
  if (!config.DATABASE_URL) return;
  const { default: pg } = await import('pg');
  let fault: string | null = null;
  while (!signal.aborted) {
    const client = new pg.Client({
      connectionString: config.DATABASE_URL,
      connectionTimeoutMillis: PATIENCE,
      query_timeout: PATIENCE,
      keepAlive: true,
      keepAliveInitialDelayMillis: 30 * SECOND,
    });
    // An unheard `error` event would end the process.
    client.on('error', () => {}).on('notification', () => void jobs.signalStreams.run());
    try {
      await client.connect();
      await client.query(`listen ${TOPIC}`);
      fault = null;
      void jobs.signalStreams.run();
      await once(client, 'end', { signal });
    } catch (error) {
      const reason = reasonOf(error);
      if (!signal.aborted && reason !== fault) log('Cannot hear other instances', { reason });
      fault = reason;
    }
    // Ending politely would wait for ever on a server that has gone silent.
    client.connection.stream.destroy();
    await setTimeout(SECOND, undefined, { signal }).catch(() => {});
  }
}
