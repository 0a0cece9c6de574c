import type { Database } from '../database/tables.ts';
import type { Log } from '../runtime/log.ts';
import { site, type Site } from './schemas.ts';

export const DEFAULT_SITE: Site = {
  name: 'S.O',
  tagline: 'Profits Through Trading',
  hero_headline: 'Turn Every Trade Into a Win',
  support_email: 'support@example.com',
  office_address: '1 Example Street, Example City',
  messaging_group_url: 'https://example.com/group',
  messaging_channel_url: 'https://example.com/channel',
  support_chat_url: 'https://example.com/support',
  gate_bot_url: 'https://example.com/bot',
  short_video_url: 'https://example.com/shorts',
  video_site_url: 'https://example.com/videos',
  brokers: ['Broker A', 'Broker B', 'Broker C', 'Broker D', 'Broker E'],
};

/** What the operator has set, by name. */
export async function readStoredSettings(db: Database): Promise<Map<string, string>> {
  const rows = await db.selectFrom('site_settings').selectAll().execute();
  return new Map(rows.map(({ name, value }) => [name, value.trim()]));
}

export async function storeSettings(
  trx: Database,
  settings: Record<string, string>,
): Promise<void> {
  await trx
    .insertInto('site_settings')
    .values(Object.entries(settings).map(([name, value]) => ({ name, value })))
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}

/** A bad value is logged and left at its default: one typo must not take down every page. */
export async function readSite({ db, log }: { db: Database; log: Log }): Promise<Site> {
  const stored = await readStoredSettings(db);
  const settings = { ...DEFAULT_SITE };
  for (const [name, schema] of Object.entries(site.shape)) {
    const text = stored.get(name);
    if (text === undefined) continue;
    const checked = schema.safeParse(name === 'brokers' ? text.split('\n') : text);
    if (checked.success) Object.assign(settings, { [name]: checked.data });
    else log('A site setting is not valid, so its default is shown', { setting: name });
  }
  return settings;
}
