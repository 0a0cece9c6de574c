import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Services } from '../../platform/services.ts';
import { readUncheckedCurrency } from '../../platform/site/currency.ts';
import { readSite, readStoredSettings } from '../../platform/site/site.ts';
import { t } from './messages.ts';
import type { AdminSite, AdminWelcomeVideo, welcomeVideoRequest } from './staff-schemas.ts';
import { readWelcomeVideo } from './videos.ts';

type Source = Pick<Services, 'db' | 'log'>;
type WelcomeVideo = z.output<typeof welcomeVideoRequest>;

/** What the audit log and the checklist call each setting. */
export function siteLabels(): Record<keyof AdminSite, string> {
  return {
    name: t('auditName'),
    tagline: t('auditTagline'),
    hero_headline: t('auditHeadline'),
    support_email: t('auditSupportEmail'),
    office_address: t('auditOfficeAddress'),
    messaging_group_url: t('auditGroupLink'),
    messaging_channel_url: t('auditChannelLink'),
    support_chat_url: t('auditSupportChatLink'),
    gate_bot_url: t('auditBotLink'),
    short_video_url: t('auditShortVideosLink'),
    video_site_url: t('auditVideoSiteLink'),
    brokers: t('auditBrokers'),
    currency: t('auditCurrency'),
  };
}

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
    Object.entries(siteLabels()).map(([name, label]) => [label, texts[name as keyof AdminSite]]),
  );
}

export function editSite({ log }: Pick<Services, 'log'>, site: AdminSite): Change {
  return async (trx) => {
    const changes = differences(described(await readAdminSite({ db: trx, log })), described(site));
    if (changes.length === 0) return null;
    await store(trx, { ...site, brokers: site.brokers.join('\n') });
    return { area: 'content', summary: t('changedSite', { changes: changes.join('; ') }) };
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
    const [linkLabel, thumbnailLabel] = [t('auditLink'), t('auditThumbnail')];
    const changes = differences(
      { [linkLabel]: before.link, [thumbnailLabel]: before.thumbnail_url },
      { [linkLabel]: link, [thumbnailLabel]: thumbnail_url },
    );
    if (changes.length === 0) return null;
    await store(trx, { welcome_video_url: link, welcome_video_thumbnail_url: thumbnail_url });
    return { area: 'content', summary: t('changedWelcomeVideo', { changes: changes.join('; ') }) };
  };
}
