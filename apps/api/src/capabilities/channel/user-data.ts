import { z } from 'zod';
import type { UserRow } from '../../accounts/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { forgetHits } from '../../platform/throttle/throttle.ts';
import { setLink } from './links.ts';
import { forgetPastLinks } from './past-links.ts';
import { forgetElsewhere } from './roster.ts';

export const channelProfile = z.object({
  channel: z
    .enum(['off', 'unlinked', 'linked', 'joined'])
    .describe('`off`: the site has no channel gate. `linked`: tied to Telegram, but not inside.'),
});

export async function readChannelProfiles(
  { db, telegram }: Services,
  rows: UserRow[],
): Promise<z.infer<typeof channelProfile>[]> {
  if (!telegram) return rows.map(() => ({ channel: 'off' }));
  const linked = rows.flatMap((row) => row.telegram_id ?? []);
  const roster = db
    .selectFrom('channel_roster')
    .select('telegram_id')
    .where((row) => row.and({ is_admitted: 1, channel_id: telegram.channelId }));
  const admitted = linked.length ? await roster.where('telegram_id', 'in', linked).execute() : [];
  const inside = new Set(admitted.map((entry) => entry.telegram_id));
  return rows.map(({ telegram_id: id }) => ({
    channel: id === null ? 'unlinked' : inside.has(id) ? 'joined' : 'linked',
  }));
}

export async function eraseLink(
  trx: Database,
  { id, telegram_id }: UserRow,
  { telegram }: Services,
): Promise<void> {
  await setLink(trx, id, null);
  await forgetPastLinks(trx, id);
  if (telegram_id === null) return;
  await forgetHits(trx, String(telegram_id));
  if (telegram) await forgetElsewhere(trx, telegram.channelId, telegram_id);
}
