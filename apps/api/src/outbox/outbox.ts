import { randomUUID } from 'node:crypto';
import type { Database, Tables } from '../database/tables.ts';
import { reasonOf, type Log } from '../log.ts';
import { HOUR, MINUTE, SECOND } from '../time.ts';
import type { Mail, Mailer } from './mailer.ts';

/** How long a sender has before another may take it for dead and send the item again. */
const LEASE = 2 * MINUTE;

interface Courier {
  db: Database;
  now: () => number;
  mailer: Mailer;
  log: Log;
}

/** Call it in the transaction that causes the mail. Past `expiresAt` it is erased unsent. */
export async function queueMail(
  trx: Database,
  mail: Mail,
  now: number,
  expiresAt: number | null = null,
): Promise<void> {
  await trx
    .insertInto('outbox')
    .values({
      id: randomUUID(),
      kind: 'mail',
      payload: JSON.stringify(mail),
      attempts: 0,
      last_error: null,
      run_at: now,
      expires_at: expiresAt,
      created_at: now,
    })
    .execute();
}

async function deliver({ db, now, mailer, log }: Courier, item: Tables['outbox']): Promise<void> {
  const attempts = item.attempts + 1;
  const claimed = await db
    .updateTable('outbox')
    .set({ attempts, run_at: now() + LEASE })
    .where('id', '=', item.id)
    .where('attempts', '=', item.attempts)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;

  try {
    await mailer(JSON.parse(item.payload) as Mail);
  } catch (error) {
    const reason = reasonOf(error);
    const pause = Math.min(5 * SECOND * 2 ** item.attempts, HOUR);
    log('A mail could not be sent, and will be tried again', { id: item.id, attempts, reason });
    await db
      .updateTable('outbox')
      .set({ last_error: reason, run_at: now() + pause })
      .where('id', '=', item.id)
      .execute();
    return;
  }
  await db.deleteFrom('outbox').where('id', '=', item.id).execute();
}

/** Sends everything that is due, at least once. Instances share the work by claiming each item. */
export async function deliverOutbox(courier: Courier, signal: AbortSignal): Promise<void> {
  const { db, now } = courier;
  while (!signal.aborted) {
    await db.deleteFrom('outbox').where('expires_at', '<=', now()).execute();
    const item = await db
      .selectFrom('outbox')
      .selectAll()
      .where('run_at', '<=', now())
      .orderBy('run_at')
      .limit(1)
      .executeTakeFirst();
    if (!item) return;
    await deliver(courier, item);
  }
}
