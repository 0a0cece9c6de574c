import type { Database } from '../database/tables.ts';
import type { Log } from '../runtime/log.ts';
import type { Wording } from '../runtime/wording.ts';
import { t } from './defaults/messages.ts';
import { readOwnTexts } from './own-texts.ts';
import type { Site } from './schemas.ts';
import { DEFAULT_SITE, readSite } from './site.ts';

const DEFAULTS = {
  tagline: 'tagline',
  hero_headline: 'headline',
  office_address: 'officeAddress',
} as const;

export type SiteText = keyof typeof DEFAULTS;

/** The settings that are words, rather than names or links. */
export const SITE_TEXTS = Object.keys(DEFAULTS) as SiteText[];

export function builtInSiteText(site: Site, name: SiteText): Wording | undefined {
  return site[name] === DEFAULT_SITE[name] ? () => t(DEFAULTS[name]) : undefined;
}

/** The settings for a reader. An editor takes `readSite`, which gives them as they are stored. */
export async function readShownSite(source: { db: Database; log: Log }): Promise<Wording<Site>> {
  const site = await readSite(source);
  const own = await readOwnTexts(source.db, { kind: 'site' });
  const shown = (name: SiteText): string =>
    own(name, site[name]) ?? builtInSiteText(site, name)?.() ?? site[name];
  return () => ({ ...site, ...Object.fromEntries(SITE_TEXTS.map((name) => [name, shown(name)])) });
}
