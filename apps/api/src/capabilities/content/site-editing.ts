import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { differences, type Change } from '../../platform/audit/audit.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ApiError } from '../../platform/http/api-error.ts';
import type { Services } from '../../platform/services.ts';
import { readUncheckedCurrency } from '../../platform/site/currency.ts';
import { readSite, readStoredSettings, storeSettings } from '../../platform/site/site.ts';
import { t } from './messages.ts';
import type {
  AdminSite,
  AdminWelcomeVideo,
  siteRequest,
  welcomeVideoRequest,
} from './staff-schemas.ts';
import { readWelcomeVideo } from './videos.ts';

type Source = Pick<Services, 'db' | 'log'>;
type SiteRequest = z.output<typeof siteRequest>;
type Seen = NonNullable<SiteRequest['seen']>;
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

/** What a form changed since it was opened, laid over what is stored now. */
function merged(stored: AdminSite, typed: AdminSite, seen: Seen): AdminSite {
  const names = Object.keys(siteLabels()) as (keyof AdminSite)[];
  const edited = names.filter((name) => !isDeepStrictEqual(typed[name], seen[name]));
  const clash = edited.find((name) =>
    [seen, typed].every((other) => !isDeepStrictEqual(stored[name], other[name])),
  );
  if (clash) {
    const label = (): string => siteLabels()[clash];
    throw new ApiError('stale_revision', () =>
      t('siteChangedElsewhere', { label: label(), value: described(stored)[label()] ?? '' }),
    );
  }
  return { ...stored, ...Object.fromEntries(edited.map((name) => [name, typed[name]])) };
}

export function editSite({ log, siteRenamed }: Services, { seen, ...typed }: SiteRequest): Change {
  return async (trx) => {
    const stored = await readAdminSite({ db: trx, log });
    const site = seen ? merged(stored, typed, seen) : typed;
    const changes = differences(described(stored), described(site));
    if (changes.length === 0) return null;
    await storeSettings(trx, { ...site, brokers: site.brokers.join('\n') });
    if (site.name !== stored.name) await siteRenamed(trx, stored.name, site.name);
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
    await storeSettings(trx, {
      welcome_video_url: link,
      welcome_video_thumbnail_url: thumbnail_url,
    });
    return { area: 'content', summary: t('changedWelcomeVideo', { changes: changes.join('; ') }) };
  };
}
