import { randomUUID } from 'node:crypto';
import type { Database, Tables } from '../database/tables.ts';
import { findLocale, type Language } from '../runtime/languages.ts';
import { reasonOf, type Log } from '../runtime/log.ts';
import { HOUR, MINUTE, SECOND } from '../runtime/time.ts';
import { word, type Wording } from '../runtime/wording.ts';
import { isMailRefused, withoutAddresses, type Mail, type Mailer } from './mailer.ts';
import { takeRoom } from './pace.ts';
import { hasWaitedTooLong, keepUndelivered } from './undelivered.ts';

type Item = Tables['outbox'];
export type Lane = Item['lane'];

/** Delivers one kind of item. Each has its own job, so an outage of one holds up no other. */
export interface Carrier {
  kind: Item['kind'];
  /** The lanes that it serves, first to last. Left out, they are `urgent` and `normal`. */
  lanes?: Lane[];
  /** The most that all instances together send in a minute. */
  perMinute?: number;
  /** How many it may send side by side, once one has gone through. */
  atOnce?: number;
  /** Opens the log's line, as in "A mail could not be sent". */
  failure: string;
  /** How long a sender has before another may take it for dead and send the item again. */
  lease: number;
  /** After a failure. It doubles up to `longestPause`, and is 5 s if left out. */
  firstPause?: number;
  longestPause: number;
  send(payload: unknown): Promise<void>;
  /** How long the service asked us to send nothing of this topic, if that is why it failed. */
  retryAfter?(error: unknown): number | undefined;
  /** Whether no later try could succeed. */
  isFinal?(error: unknown): boolean;
  /** Whether an item has failed for so long that it is given up, whatever the error. */
  isHopeless?(item: Item, now: number): boolean;
  /** Runs in the transaction that takes an item that was given up out of the queue. */
  keep?(trx: Database, item: Item, now: number): Promise<void>;
}

interface Courier {
  db: Database;
  now: () => number;
  log: Log;
}

type NewItem = Pick<Item, 'kind' | 'about' | 'topic' | 'expires_at'> &
  Partial<Pick<Item, 'lane' | 'rank'>> & { payload: object };

const ROWS_AT_ONCE = 500;

function rowOf(item: NewItem, now: number, run_at: number): Item {
  return {
    lane: 'normal',
    rank: 0,
    ...item,
    id: randomUUID(),
    payload: JSON.stringify(item.payload),
    attempts: 0,
    last_error: null,
    run_at,
    created_at: now,
  };
}

/** Call it in the transaction that causes the item. Past `expires_at` it is erased unsent. */
export async function queueItem(
  trx: Database,
  item: NewItem,
  now: number,
  run_at: number = now,
): Promise<void> {
  await trx
    .insertInto('outbox')
    .values(rowOf(item, now, run_at))
    .execute();
}

/** A mail as a rule writes it. A string is text that needs no wording. */
export interface Letter extends Omit<Mail, 'subject' | 'text'> {
  /** The recipient's, never that of someone else whose act causes the mail. */
  language: Language;
  subject: Wording | string;
  text: Wording | string;
}

/** Words a mail for its recipient. */
export function mailItem({ subject, text, language, ...addresses }: Letter): {
  kind: 'mail';
  payload: Mail;
  about: string;
} {
  const worded = (part: Wording | string): string =>
    typeof part === 'string' ? part : word(part, language);
  const payload: Mail = { ...addresses, subject: worded(subject), text: worded(text) };
  const locale = findLocale(language);
  if (locale) payload.headers = { ...payload.headers, 'Content-Language': locale.code };
  return { kind: 'mail', payload, about: addresses.replyTo ?? addresses.to };
}

/** A mail with a last date holds a code that someone is waiting for, so it goes to the front. */
export function queueMail(
  trx: Database,
  letter: Letter,
  now: number,
  expires_at: number | null = null,
): Promise<void> {
  const lane = expires_at === null ? 'normal' : 'urgent';
  return queueItem(trx, { ...mailItem(letter), lane, topic: null, expires_at }, now);
}

/** Mail to many, such as invitations. It goes out at a pace, apart from all other mail. */
export async function queueBulkMail(
  trx: Database,
  letters: readonly Letter[],
  now: number,
  { topic = null, expires_at = null }: Partial<Pick<Item, 'topic' | 'expires_at'>> = {},
): Promise<void> {
  for (let start = 0; start < letters.length; start += ROWS_AT_ONCE) {
    const rows = letters
      .slice(start, start + ROWS_AT_ONCE)
      .map((letter) => rowOf({ ...mailItem(letter), lane: 'bulk', topic, expires_at }, now, now));
    await trx.insertInto('outbox').values(rows).execute();
  }
}

export function mailCarrier(mailer: Mailer): Carrier {
  return {
    kind: 'mail',
    failure: 'A mail could not be sent',
    lease: 2 * MINUTE,
    longestPause: HOUR,
    send: (payload) => mailer(payload as Mail),
    isFinal: isMailRefused,
    isHopeless: hasWaitedTooLong,
    keep: keepUndelivered,
  };
}

export function bulkMailCarrier(mailer: Mailer, perMinute: number): Carrier {
  return { ...mailCarrier(mailer), lanes: ['bulk'], perMinute };
}

/** Resolves to false if the item was tried and failed. */
async function deliver({ db, now, log }: Courier, carrier: Carrier, item: Item): Promise<boolean> {
  const attempts = item.attempts + 1;
  const claimed = await db
    .updateTable('outbox')
    .set({ attempts, run_at: now() + carrier.lease })
    .where('id', '=', item.id)
    .where('attempts', '=', item.attempts)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return true;

  try {
    await carrier.send(JSON.parse(item.payload));
  } catch (error) {
    const last_error = reasonOf(error);
    const reason = withoutAddresses(last_error);
    const failed = { ...item, attempts, last_error };
    if (carrier.isFinal?.(error) || carrier.isHopeless?.(failed, now())) {
      log(`${carrier.failure}, and is dropped from the queue`, { id: item.id, attempts, reason });
      await db.transaction().execute(async (trx) => {
        const gone = await trx.deleteFrom('outbox').where('id', '=', item.id).executeTakeFirst();
        // Its account may have been deleted during the try.
        if (gone.numDeletedRows) await carrier.keep?.(trx, failed, now());
      });
      return false;
    }
    const asked = carrier.retryAfter?.(error);
    const { firstPause = 5 * SECOND, longestPause } = carrier;
    const run_at = now() + (asked ?? Math.min(firstPause * 2 ** item.attempts, longestPause));
    log(`${carrier.failure}, and will be tried again`, { id: item.id, attempts, reason });
    const postpone = db.updateTable('outbox').set({ run_at });
    await postpone.set({ last_error }).where('id', '=', item.id).execute();
    if (asked)
      await postpone.where('topic', '=', item.topic).where('run_at', '<', run_at).execute();
    return false;
  }
  await db.deleteFrom('outbox').where('id', '=', item.id).execute();
  return true;
}

async function nextDue({ db, now }: Courier, carrier: Carrier, count: number): Promise<Item[]> {
  await db.deleteFrom('outbox').where('expires_at', '<=', now()).execute();
  for (const lane of carrier.lanes ?? (['urgent', 'normal'] as const)) {
    const items = await db
      .selectFrom('outbox')
      .selectAll()
      .where('kind', '=', carrier.kind)
      .where('lane', '=', lane)
      .where('run_at', '<=', now())
      .orderBy('rank')
      .orderBy('run_at')
      .limit(count)
      .execute();
    if (items.length > 0) return items;
  }
  return [];
}

/** Sends everything that is due, at least once. Instances share the work by claiming each item. */
export async function deliverOutbox(
  courier: Courier,
  carrier: Carrier,
  signal: AbortSignal,
): Promise<void> {
  const { db, now } = courier;
  const { kind, perMinute, atOnce = 1 } = carrier;
  let width = 1;
  while (!signal.aborted) {
    const items = await nextDue(courier, carrier, width);
    if (items.length === 0) return;
    if (perMinute && !(await takeRoom(db, `pace:${kind}`, perMinute, now()))) return;
    // All are waited for, so that a failure of the database leaves no send running behind.
    const sends = items.map((item) => deliver(courier, carrier, item));
    await Promise.allSettled(sends);
    // A service that is refusing is asked one at a time.
    width = (await Promise.all(sends)).every(Boolean) && !perMinute ? atOnce : 1;
  }
}
