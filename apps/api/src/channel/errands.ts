import type { Database } from '../database/tables.ts';
import { queueItem } from '../outbox/outbox.ts';
import { DAY } from '../time.ts';

/** What the bot has to do for one person. Whether they have access is read when it is done. */
export type Errand = { telegram_id: number } & (
  | { action: 'say'; text: string }
  | { action: 'invite' }
  | { action: 'answer_request'; isOthersLink: boolean }
  | { action: 'remove' }
  | { action: 'check_presence' }
);

export const ERRAND_TITLES: Record<Errand['action'], string> = {
  say: 'Telegram message',
  invite: 'Channel invite',
  answer_request: 'Answer to a join request',
  remove: 'Removal from the channel',
  check_presence: 'Check of who is in the channel',
};

/** A message goes stale in a day. Work on the channel itself waits for as long as it takes. */
export function queueErrand(trx: Database, errand: Errand, now: number): Promise<void> {
  const expires_at = errand.action === 'say' || errand.action === 'invite' ? now + DAY : null;
  // Telegram limits each method apart, so a 429 on an invite must not hold up a removal.
  const topic = `telegram:${errand.action}`;
  return queueItem(trx, { kind: 'telegram', payload: errand, about: null, topic, expires_at }, now);
}
