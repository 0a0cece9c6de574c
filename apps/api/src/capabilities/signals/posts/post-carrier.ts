import type { SignalEvent } from '@app/tracker-kit/signals';
import type { Database } from '../../../platform/database/tables.ts';
import type { Carrier } from '../../../platform/outbox/outbox.ts';
import { SECOND } from '../../../platform/runtime/time.ts';
import { word } from '../../../platform/runtime/wording.ts';
import type { Services } from '../../../platform/services.ts';
import { readLanguages } from '../../../platform/site/languages.ts';
import { PostError, type Feed } from '../../feed.ts';
import { readDeskSettings } from '../settings.ts';
import { postText } from './post-text.ts';
import { findPost, LONGEST_SEND, statusOf, type Post } from './posts.ts';

/** Changes a post only if it still has this status. Returns whether it had. */
async function move(
  db: Database,
  position: number,
  from: Post['status'],
  to: Partial<Post>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('signal_posts')
    .set(to)
    .where((post) => post.and({ position, status: from }))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** The post of the signal itself. If that is still waiting, it now never goes out. */
async function openingPost({ db, now }: Services, signal_id: string): Promise<Post | undefined> {
  const row = await db
    .selectFrom('signal_posts')
    .select('position')
    .where((post) => post.and({ signal_id, type: 'published' }))
    .executeTakeFirst();
  const found = row && (await findPost(db, row.position));
  if (!found) return undefined;
  const { post, signal } = found;
  const status = statusOf(post, signal, now());
  const isSettled =
    post.status === 'queued'
      ? await move(db, post.position, 'queued', { status })
      : status !== 'sending';
  if (!isSettled) throw new Error('Its signal is still being posted.');
  return { ...post, status };
}

async function send(services: Services, feed: Feed, position: number): Promise<void> {
  const { db, now } = services;
  const found = await findPost(db, position);
  if (found?.post.status !== 'queued') return;
  const { post, signal } = found;
  const opening = post.type === 'published' ? undefined : await openingPost(services, signal.id);
  const wasMissed = opening?.status === 'late' || opening?.status === 'skipped';
  const { hash, body } = await db
    .selectFrom('signal_events')
    .select(['hash', 'body'])
    .where('position', '=', position)
    .executeTakeFirstOrThrow();
  const zone = (await readDeskSettings(db)).zone ?? 'UTC';
  const event = JSON.parse(body) as SignalEvent;
  const { channel } = await readLanguages(db);
  const text = word(() => postText({ event, hash, signal, zone, wasMissed }), channel);

  const status = post.type === 'withdrawn' && wasMissed ? 'skipped' : statusOf(post, signal, now());
  if (status !== 'queued') {
    await move(db, position, 'queued', { status });
    return;
  }
  if (!(await move(db, position, 'queued', { status: 'sending', changed_at: now() }))) return;
  try {
    const message_id = await feed.post(text, opening?.message_id ?? null);
    await move(db, position, 'sending', { status: 'sent', message_id, error: null });
  } catch (error) {
    if (!(error instanceof PostError)) throw error;
    const { mayHavePosted, message } = error;
    const after = mayHavePosted ? { status: 'unknown' as const } : post;
    await move(db, position, 'sending', { ...after, error: message });
    if (!mayHavePosted) throw error;
    services.log('A post may not have reached Telegram', { position, reason: message });
  }
}

/** Signals and withdrawals are `urgent`. Results have a sender of their own, so they delay neither. */
export function postCarrier(services: Services, feed: Feed, lane: 'urgent' | 'normal'): Carrier {
  return {
    kind: 'signal_post',
    lanes: [lane],
    failure: 'A post could not be sent to Telegram',
    lease: LONGEST_SEND,
    firstPause: SECOND,
    longestPause: 30 * SECOND,
    send: (payload) => send(services, feed, (payload as Pick<Post, 'position'>).position),
    retryAfter: (error) => (error instanceof PostError ? error.retryAfter : undefined),
  };
}
