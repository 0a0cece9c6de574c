import { Tallies, type SignalRecord } from '@app/tracker-kit/signals';
import type { Database } from '../../platform/database/tables.ts';
import { readPage } from '../../platform/http/paging.ts';
import { isoTime } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import type { RecordQuery } from './schemas.ts';
import { isRecordPageOn } from './settings.ts';
import { readHead, signalsOf } from './stored-signals.ts';

/** Its cost follows the signals that are still ahead, and not the length of the record. */
async function recordIn(
  trx: Database,
  query: RecordQuery,
  clock: () => number,
): Promise<SignalRecord> {
  // This takes the snapshot. The clock is read after it, so that nothing in it is later than `now`.
  const head = await readHead(trx);
  const now = clock();
  const tallies = new Tallies(await trx.selectFrom('signal_tallies').selectAll().execute());
  const secret = await trx
    .selectFrom('signals')
    .select(['id', 'is_open'])
    .where('public_at', '>', now)
    .execute();
  const open = secret.filter(({ is_open }) => is_open);
  for (const signal of await signalsOf(trx, open)) tallies.add(signal, -1);

  const { from, to, order } = query;
  const finished = trx
    .selectFrom('signals')
    .where('entry_at', '>=', from ?? 0)
    .where('entry_at', '<', Math.min(to ?? now, now))
    .where('public_at', '<=', now);
  const { signals, withdrawn, examples } = tallies.all();
  const { count } =
    from === undefined && to === undefined
      ? { count: signals + withdrawn - (secret.length - open.length) }
      : await finished.select(trx.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  const direction = order === 'newest' ? 'desc' : 'asc';
  const { data, ...counts } = await readPage(
    finished.select('id').orderBy('entry_at', direction).orderBy('number', direction),
    count,
    query,
  );

  return {
    ...tallies.summary(),
    signals: (await signalsOf(trx, data)).map((signal) => ({ ...signal, note: null })),
    ...counts,
    has_examples: examples > 0,
    is_page_on: await isRecordPageOn(trx),
    head,
    now: isoTime(now),
  };
}

/** From one snapshot, so that the figures are exactly those of the chain up to `head`. */
export function readRecord({ db, now }: Services, query: RecordQuery): Promise<SignalRecord> {
  return db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute((trx) => recordIn(trx, query, now));
}
