import { randomUUID } from 'node:crypto';
import type { Database, Tables } from '../database/tables.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { HOUR, MINUTE, SECOND } from '../runtime/time.ts';
import { word, type Wording } from '../runtime/wording.ts';
import { isRecipientRefused, type Mail, type Mailer } from './mailer.ts';

type Item = Tables['outbox'];

/** Delivers one kind of item. Each has its own job, so an outage of one holds up no other. */
export interface Carrier {
  kind: Item['kind'];
  /** Opens the log's line, as in "A mail could not be sent". */
  failure: string;
  /** How long a sender has before another may take it for dead and send the item again. */
  lease: number;
  longestPause: number;
  send(payload: unknown): Promise<void>;
  /** How long the service asked us to send nothing of this topic, if that is why it failed. */
  retryAfter?(error: unknown): number | undefined;
  /** Whether no later try could succeed. */
  isFinal?(error: unknown): boolean;
}

interface Courier {
  db: Database;
  now: () => number;
  log: Log;
}

/** Call it in the transaction that causes the item. Past `expires_at` it is erased unsent. */
export async function queueItem(
  trx: Database,
  item: Pick<Item, 'kind' | 'about' | 'topic' | 'expires_at'> & { payload: object },
  now: number,
  run_at: number = now,
): Promise<void> {
  await trx
    .insertInto('outbox')
    .values({
      ...item,
      id: randomUUID(),
      payload: JSON.stringify(item.payload),
      attempts: 0,
      last_error: null,
      run_at,
      created_at: now,
    })
    .execute();
}

/** A mail as a rule writes it. A string is text that needs no wording. */
export type Letter = Omit<Mail, 'subject' | 'text'> & Record<'subject' | 'text', Wording | string>;

/** Words a mail for its recipient. */
export function mailItem({ subject, text, ...addresses }: Letter): {
  kind: 'mail';
  payload: Mail;
  about: string;
} {
  const worded = (part: Wording | string): string => (typeof part === 'string' ? part : word(part));
  const payload = { ...addresses, subject: worded(subject), text: worded(text) };
  return { kind: 'mail', payload, about: addresses.replyTo ?? addresses.to };
}

/** A mail with a last date holds a code that someone is waiting for, so it goes to the front. */
export function queueMail(
  trx: Database,
  letter: Letter,
  now: number,
  expires_at: number | null = null,
): Promise<void> {
  const item = { ...mailItem(letter), topic: null, expires_at };
  return queueItem(trx, item, now, expires_at === null ? now : 0);
}

export function mailCarrier(mailer: Mailer): Carrier {
  return {
    kind: 'mail',
    failure: 'A mail could not be sent',
    lease: 2 * MINUTE,
    longestPause: HOUR,
    send: (payload) => mailer(payload as Mail),
    isFinal: isRecipientRefused,
  };
}

async function deliver({ db, now, log }: Courier, carrier: Carrier, item: Item): Promise<void> {
  const attempts = item.attempts + 1;
  const claimed = await db
    .updateTable('outbox')
    .set({ attempts, run_at: now() + carrier.lease })
    .where('id', '=', item.id)
    .where('attempts', '=', item.attempts)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return;

  try {
    await carrier.send(JSON.parse(item.payload));
  } catch (error) {
    const last_error = reasonOf(error);
    // An SMTP server may quote the recipient, who does not belong in the log.
    const reason = last_error.replace(/[^\s<>]+@[^\s<>]+/g, '[address]');
    if (carrier.isFinal?.(error)) {
      log(`${carrier.failure}, and is dropped`, { id: item.id, attempts, reason });
      await db.deleteFrom('outbox').where('id', '=', item.id).execute();
      return;
    }
    const asked = carrier.retryAfter?.(error);
    const run_at =
      now() + (asked ?? Math.min(5 * SECOND * 2 ** item.attempts, carrier.longestPause));
    log(`${carrier.failure}, and will be tried again`, { id: item.id, attempts, reason });
    const postpone = db.updateTable('outbox').set({ run_at });
    await postpone.set({ last_error }).where('id', '=', item.id).execute();
    if (asked)
      await postpone.where('topic', '=', item.topic).where('run_at', '<', run_at).execute();
    return;
  }
  await db.deleteFrom('outbox').where('id', '=', item.id).execute();
}

/** Sends everything that is due, at least once. Instances share the work by claiming each item. */
export async function deliverOutbox(
  courier: Courier,
  carrier: Carrier,
  signal: AbortSignal,
): Promise<void> {
  const { db, now } = courier;
  while (!signal.aborted) {
    await db.deleteFrom('outbox').where('expires_at', '<=', now()).execute();
    const item = await db
      .selectFrom('outbox')
      .selectAll()
      .where('kind', '=', carrier.kind)
      .where('run_at', '<=', now())
      .orderBy('run_at')
      .limit(1)
      .executeTakeFirst();
    if (!item) return;
    await deliver(courier, carrier, item);
  }
}
