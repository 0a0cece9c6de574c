/**
 * A signal that is posted twice is traded twice, and Telegram cannot be asked whether a post arrived.
 * So a post is marked before it is sent, and one whose answer never came waits for the operator.
 */
import type { Signal } from '@app/tracker-kit/signals';
import type { Change } from '../../../platform/audit/audit.ts';
import type { Database, Tables } from '../../../platform/database/tables.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { queueItem } from '../../../platform/outbox/outbox.ts';
import { DAY, SECOND } from '../../../platform/runtime/time.ts';
import { POST_TIMEOUT_SECONDS } from '../../feed.ts';
import type { Written } from '../chain.ts';
import { lateAt, numbered } from '../rules.ts';
import { readSignal } from '../stored-signals.ts';
import { t } from './messages.ts';

export type Post = Tables['signal_posts'];

/** Past this, whoever was sending a post has died. */
export const LONGEST_SEND = (POST_TIMEOUT_SECONDS + 2) * SECOND;

const isStale = (post: Post, signal: Signal, now: number): boolean =>
  post.type === 'published' && (now > lateAt(signal) || signal.attempts !== null);

/** Time decides some statuses, so they are true even while no server is there to write them. */
export function statusOf(post: Post, signal: Signal, now: number): Post['status'] {
  const { status, type, changed_at } = post;
  if (status === 'sending') return now >= changed_at + LONGEST_SEND ? 'unknown' : status;
  if (status !== 'queued') return status;
  if (type === 'published' && signal.withdrawal) return 'skipped';
  if (isStale(post, signal, now)) return 'late';
  return type !== 'published' && now >= changed_at + DAY ? 'failed' : status;
}

function queueSending(
  trx: Database,
  { position, type }: Post,
  signal: Signal,
  now: number,
): Promise<void> {
  return queueItem(
    trx,
    {
      kind: 'signal_post',
      payload: { position },
      lane: type === 'result' ? 'normal' : 'urgent',
      // The next to be traded goes first, however long a list is waiting.
      rank: type === 'result' ? position : Date.parse(signal.entry_at),
      about: null,
      topic: 'signal_post',
      expires_at: null,
    },
    now,
  );
}

export async function queuePosts(trx: Database, written: Written[], now: number): Promise<void> {
  for (const { type, signal } of written) {
    const post: Post = {
      position: signal.position,
      signal_id: signal.id,
      type,
      status: 'queued',
      message_id: null,
      error: null,
      changed_at: now,
    };
    await trx.insertInto('signal_posts').values(post).execute();
    await queueSending(trx, post, signal, now);
  }
}

export async function findPost(
  db: Database,
  position: number,
): Promise<{ post: Post; signal: Signal } | undefined> {
  const post = await db
    .selectFrom('signal_posts')
    .selectAll()
    .where('position', '=', position)
    .executeTakeFirst();
  const signal = post && (await readSignal(db, post.signal_id));
  return post && signal && { post, signal };
}

/** The operator has looked in the channel. A second tap finds nothing in doubt, and does nothing. */
export function decidePost(position: number, action: 'repost' | 'mark_sent'): Change {
  return async (trx, now) => {
    const found = await findPost(trx, position);
    if (!found) throw new ApiError('not_found', () => t('unknownPost'));
    const { post, signal } = found;
    if (!['unknown', 'failed'].includes(statusOf(post, signal, now))) return null;

    const isRepost = action === 'repost';
    if (
      isRepost &&
      (isStale(post, signal, now) || (post.type === 'published' && signal.withdrawal))
    ) {
      throw new ApiError('signal_conflict', () => t('tooLateToRepost'));
    }
    await trx
      .updateTable('signal_posts')
      .set({ status: isRepost ? 'queued' : 'sent', error: null, changed_at: now })
      .where('position', '=', position)
      .execute();
    if (isRepost) await queueSending(trx, post, signal, now);
    const summary = isRepost
      ? t('auditRepost', numbered(signal))
      : t('auditMarkedSent', numbered(signal));
    return { area: 'signals', summary };
  };
}
