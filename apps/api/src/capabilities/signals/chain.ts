import { createHash, randomBytes } from 'node:crypto';
import {
  applyEvent,
  attemptsEnd,
  hashedText,
  Tallies,
  TALLY_FIELDS,
  type ChainLink,
  type Signal,
  type SignalEvent,
} from '@app/tracker-kit/signals';
import { sql } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { inBatches, readHead, readSignals } from './stored-signals.ts';

const PAGE = 1000;
const ROWS_AT_ONCE = 500;

/** An event that is in the chain, and its signal just after it. */
export interface Written {
  type: SignalEvent['type'];
  signal: Signal;
}

function rowOf(signal: Signal): Tables['signals'] {
  const { id, number, note, attempts, withdrawal, gales, results } = signal;
  // By its first result, so that no correction makes a revealed signal secret again.
  const public_at = attemptsEnd(signal, results[0]?.attempts.length ?? gales + 1);
  const is_open = Number(!attempts && !withdrawal);
  return { id, number, note, entry_at: Date.parse(signal.entry_at), public_at, is_open };
}

async function addToTallies(trx: Database, tallies: Tallies): Promise<void> {
  const sums = Object.fromEntries(
    TALLY_FIELDS.map((field) => [
      field,
      sql`${sql.ref(`signal_tallies.${field}`)} + ${sql.ref(`excluded.${field}`)}`,
    ]),
  );
  for (const rows of inBatches(tallies.rows(), ROWS_AT_ONCE)) {
    await trx
      .insertInto('signal_tallies')
      .values(rows)
      .onConflict((conflict) => conflict.columns(['facet', 'key']).doUpdateSet(sums))
      .execute();
  }
}

/**
 * Adds events to the chain, and keeps the index and the sums in step. Call it inside `applyChange`,
 * whose lock makes writers take turns. One without that lock fails on the position's key: it cannot fork.
 */
export async function appendEvents(
  trx: Database,
  events: readonly SignalEvent[],
  notes: ReadonlyMap<string, string | null> = new Map(),
): Promise<Written[]> {
  const signals = await readSignals(
    trx,
    events.flatMap(({ type, id }) => (type === 'published' ? [] : id)),
  );
  const tallies = new Tallies();
  const links: Tables['signal_events'][] = [];
  const written: Written[] = [];
  let head = await readHead(trx);

  for (const event of events) {
    // Without the salt, a secret signal could be found by hashing guesses.
    const body = JSON.stringify({ ...event, salt: randomBytes(16).toString('hex') });
    const prev_hash = head.hash;
    const hash = createHash('sha256').update(hashedText(prev_hash, body)).digest('hex');
    head = { position: head.position + 1, hash };
    const before = signals.get(event.id);
    const signal = applyEvent(before, event, head);
    if (!signal) throw new Error('An event names a signal that was never published.');
    signal.note ??= notes.get(signal.id) ?? null;
    if (before) tallies.add(before, -1);
    tallies.add(signal);
    signals.set(signal.id, signal);
    links.push({ ...head, prev_hash, body, signal_id: signal.id });
    written.push({ type: event.type, signal });
  }

  for (const rows of inBatches([...signals.values()].map(rowOf), ROWS_AT_ONCE)) {
    await trx
      .insertInto('signals')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          public_at: row.ref('excluded.public_at'),
          is_open: row.ref('excluded.is_open'),
        })),
      )
      .execute();
  }
  for (const rows of inBatches(links, ROWS_AT_ONCE)) {
    await trx.insertInto('signal_events').values(rows).execute();
  }
  await addToTallies(trx, tallies);
  return written;
}

export async function lastNumber(db: Database): Promise<number> {
  const { last } = await db
    .selectFrom('signals')
    .select(db.fn.max<number | null>('number').as('last'))
    .executeTakeFirstOrThrow();
  return last ?? 0;
}

/** A page of the chain as anyone may see it. */
export async function readChain(db: Database, after: number, now: number): Promise<ChainLink[]> {
  const rows = await db
    .selectFrom('signal_events')
    .innerJoin('signals', 'signals.id', 'signal_events.signal_id')
    .select(['position', 'prev_hash', 'hash', 'body', 'public_at'])
    .where('position', '>', after)
    .orderBy('position')
    .limit(PAGE)
    .execute();
  return rows.map(({ position, prev_hash, hash, body, public_at }) => ({
    position,
    prev_hash,
    hash,
    body: public_at <= now ? body : null,
  }));
}
