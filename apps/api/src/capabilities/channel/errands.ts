import type { Database } from '../../platform/database/tables.ts';
import { queueItem } from '../../platform/outbox/outbox.ts';
import type { Language } from '../../platform/runtime/languages.ts';
import { DAY } from '../../platform/runtime/time.ts';
import { word, type Wording } from '../../platform/runtime/wording.ts';
import { t } from './messages.ts';

/** What the bot has to do for one person. Whether they have access is read when it is done. */
export type Errand = { telegram_id: number } & (
  | { action: 'say'; text: string }
  | { action: 'invite'; spoken?: Language }
  | { action: 'answer_request'; isOthersLink: boolean }
  | { action: 'remove' }
  | { action: 'check_presence' }
);

/** A message goes stale in a day. Work on the channel itself waits for as long as it takes. */
export function queueErrand(trx: Database, errand: Errand, now: number, rank = 0): Promise<void> {
  const expires_at = errand.action === 'say' || errand.action === 'invite' ? now + DAY : null;
  // Telegram limits each method apart, so a 429 on an invite must not hold up a removal.
  const topic = `telegram:${errand.action}`;
  // A removal takes Telegram over a second, and they come by the hundred.
  const lane = errand.action === 'remove' ? 'bulk' : 'normal';
  const item = { payload: errand, about: null, topic, expires_at };
  return queueItem(trx, { kind: 'telegram', lane, rank, ...item }, now);
}

export function errandTitle({ action, telegram_id }: Errand): Wording {
  return () => t('errandTitle', { action, id: telegram_id });
}

/**
 * Words a message for the person who will read it.
 * @param spoken The language of their Telegram, for one who has no account or has chosen none.
 */
export async function saying(
  db: Database,
  telegram_id: number,
  text: Wording,
  spoken: Language = null,
): Promise<Errand & { action: 'say' }> {
  const user = await db
    .selectFrom('users')
    .select('language')
    .where('telegram_id', '=', telegram_id)
    .executeTakeFirst();
  return { action: 'say', telegram_id, text: word(text, user?.language ?? spoken) };
}
