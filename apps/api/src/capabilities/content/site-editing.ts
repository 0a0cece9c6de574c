import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { readUncheckedCurrency } from '../../platform/site/currency.ts';
import { readSite, readStoredSettings } from '../../platform/site/site.ts';
import type { AdminSite, AdminWelcomeVideo, welcomeVideoRequest } from './staff-schemas.ts';
import { readWelcomeVideo } from './videos.ts';

type Source = Pick<Services, 'db' | 'log'>;
type WelcomeVideo = z.output<typeof welcomeVideoRequest>;

export const SITE_LABELS: Record<keyof AdminSite, string> = {
  name: 'name',
  tagline: 'tagline',
  hero_headline: 'headline',
  support_email: 'support email',
  office_address: 'office address',
  messaging_group_url: 'group link',
  messaging_channel_url: 'channel link',
  support_chat_url: 'support chat link',
  gate_bot_url: 'bot link',
  short_video_url: 'short videos link',
  video_site_url: 'video site link',
  brokers: 'brokers',
  currency: 'currency',
};

async function store(trx: Database, settings: Record<string, string>): Promise<void> {
  await trx
    .insertInto('site_settings')
    .values(Object.entries(settings).map(([name, value]) => ({ name, value })))
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ value: row.ref('excluded.value') })),
    )
    .execute();
}

/** The currency as it is stored, unchecked: this is where a bad one is mended. */
export async function readAdminSite(source: Source): Promise<AdminSite> {
  const currency = await readUncheckedCurrency(source.db);
  return { ...(await readSite(source)), currency };
}

function described(site: AdminSite): Record<string, string> {
  const texts = {
    ...site,
    brokers: site.brokers.join('; '),
    currency: site.currency.toUpperCase(),
  };
  return Object.fromEntries(
    Object.entries(SITE_LABELS).map(([name, label]) => [label, texts[name as keyof AdminSite]]),
  );
}

export function editSite({ log }: Pick<Services, 'log'>, site: AdminSite): Change {
  return async (trx) => {
    const changes = differences(described(await readAdminSite({ db: trx, log })), described(site));
    if (changes.length === 0) return null;
    await store(trx, { ...site, brokers: site.brokers.join('\n') });
    return { area: 'content', summary: `Changed the site settings: ${changes.join('; ')}.` };
  };
}

async function readWelcomeLinks(db: Database): Promise<WelcomeVideo> {
  const stored = await readStoredSettings(db);
  return {
    link: stored.get('welcome_video_url') ?? '',
    thumbnail_url: stored.get('welcome_video_thumbnail_url') ?? '',
  };
}

export async function readAdminWelcomeVideo(services: Services): Promise<AdminWelcomeVideo> {
  return { ...(await readWelcomeLinks(services.db)), video: await readWelcomeVideo(services) };
}

export function editWelcomeVideo({ link, thumbnail_url }: WelcomeVideo): Change {
  return async (trx) => {
    const before = await readWelcomeLinks(trx);
    const changes = differences(
      { link: before.link, thumbnail: before.thumbnail_url },
      { link, thumbnail: thumbnail_url },
    );
    if (changes.length === 0) return null;
    await store(trx, { welcome_video_url: link, welcome_video_thumbnail_url: thumbnail_url });
    return { area: 'content', summary: `Changed the welcome video: ${changes.join('; ')}.` };
  };
}
