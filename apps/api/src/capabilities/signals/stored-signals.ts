import { EMPTY_HEAD, foldLink, type ChainHead, type Signal } from '@app/tracker-kit/signals';
import type { Database } from '../../platform/database/tables.ts';

const AT_ONCE = 1000;
const RECENT = 50;
const MOST_OPEN = 500;

export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export async function readHead(db: Database): Promise<ChainHead> {
  const head = await db
    .selectFrom('signal_events')
    .select(['position', 'hash'])
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
  return head ?? EMPTY_HEAD;
}

/** Signals as the chain tells them, by id, with their notes. An unknown id is left out. */
export async function readSignals(
  db: Database,
  ids: readonly string[],
): Promise<Map<string, Signal>> {
  const signals = new Map<string, Signal>();
  for (const batch of inBatches([...new Set(ids)], AT_ONCE)) {
    const links = await db
      .selectFrom('signal_events')
      .innerJoin('signals', 'signals.id', 'signal_events.signal_id')
      .select(['position', 'hash', 'body', 'id', 'note'])
      .where('signal_id', 'in', batch)
      .orderBy('position')
      .execute();
    for (const link of links) {
      foldLink(signals, link);
      const signal = signals.get(link.id);
      if (signal) signal.note = link.note;
    }
  }
  return signals;
}

export async function readSignal(db: Database, id: string): Promise<Signal | undefined> {
  return (await readSignals(db, [id])).get(id);
}

/** The signals that these rows name, in their order. */
export async function signalsOf(db: Database, rows: { id: string }[]): Promise<Signal[]> {
  const ids = rows.map(({ id }) => id);
  const signals = await readSignals(db, ids);
  return ids.flatMap((id) => signals.get(id) ?? []);
}

/** Those that are coming or live, and the latest of the rest, with the newest entry first. */
export async function readCurrent(
  db: Database,
  now: number,
  unsettled: 'latest' | 'all',
): Promise<Signal[]> {
  const signals = db.selectFrom('signals').select(['id', 'entry_at', 'number']);
  const latest = signals.orderBy('entry_at', 'desc');
  const ahead = await signals
    .where('public_at', '>', now)
    .orderBy('public_at')
    .limit(MOST_OPEN)
    .execute();
  const over = latest.where('entry_at', '<=', now).where('public_at', '<=', now);
  const finished = await over.limit(RECENT).execute();
  const awaiting =
    unsettled === 'all' ? await over.where('is_open', '=', 1).limit(MOST_OPEN).execute() : [];
  const rows = new Map([...ahead, ...finished, ...awaiting].map((row) => [row.id, row]));
  return signalsOf(
    db,
    [...rows.values()].sort((a, b) => b.entry_at - a.entry_at || b.number - a.number),
  );
}
