import { assetName, type Signal } from '@app/tracker-kit/signals';
import type { Database } from '../../platform/database/tables.ts';
import { isoTime } from '../../platform/runtime/time.ts';
import type { Services } from '../../platform/services.ts';
import { statusOf } from './posts/posts.ts';
import type { Desk, DeskSignal } from './reply-schemas.ts';
import { isRecordPageOn, readDeskSettings } from './settings.ts';
import { readCurrent, readHead } from './stored-signals.ts';

const RECENT_ASSETS = 12;

/** Each asset with the terms that it was last published on, the latest first. */
function recentAssets(signals: Signal[]): Desk['recent_assets'] {
  const assets = new Map<string, Desk['recent_assets'][number]>();
  for (const signal of signals.toSorted((a, b) => b.number - a.number)) {
    const { asset, otc, expiry_seconds, gales, payout } = signal;
    const name = assetName(signal);
    if (!assets.has(name)) assets.set(name, { asset, otc, expiry_seconds, gales, payout });
  }
  return [...assets.values()].slice(0, RECENT_ASSETS);
}

async function withDeliveries(db: Database, signals: Signal[], now: number): Promise<DeskSignal[]> {
  if (signals.length === 0) return [];
  const ids = signals.map(({ id }) => id);
  const posts = await db
    .selectFrom('signal_posts')
    .selectAll()
    .where('signal_id', 'in', ids)
    .orderBy('position')
    .execute();
  const pushes = await db
    .selectFrom('signal_pushes')
    .selectAll()
    .where('signal_id', 'in', ids)
    .execute();
  const postsOf = new Map<string, typeof posts>();
  for (const post of posts) {
    postsOf.set(post.signal_id, [...(postsOf.get(post.signal_id) ?? []), post]);
  }
  const pushOf = new Map(pushes.map(({ signal_id, ...counts }) => [signal_id, counts]));
  return signals.map((signal) => {
    const telegram = (postsOf.get(signal.id) ?? []).map((post) => {
      const { position, type, error } = post;
      return { position, type, status: statusOf(post, signal, now), error };
    });
    return { ...signal, delivery: { telegram, push: pushOf.get(signal.id) ?? null } };
  });
}

export async function readDesk({ db, feed, now }: Services): Promise<Desk> {
  // The head first, so that a stream that resumes from it can repeat an event but never miss one.
  const { position } = await readHead(db);
  const signals = await readCurrent(db, now(), 'all');
  return {
    position,
    signals: await withDeliveries(db, signals, now()),
    recent_assets: recentAssets(signals),
    settings: await readDeskSettings(db),
    is_page_on: await isRecordPageOn(db),
    has_channel: feed !== null,
    now: isoTime(now()),
  };
}
