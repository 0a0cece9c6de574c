import { accentColours, accentCss, readAccent } from '@app/tracker-kit/brand';
import type { Database } from '../database/tables.ts';
import { DEFAULT_SITE, readStoredSettings } from './site.ts';

/** The logo's three pictures, and the side of each in pixels. `maskable` has a margin and a ground. */
export const LOGO_SIDES = { small: 192, large: 512, maskable: 512 } as const;
export type LogoSize = keyof typeof LOGO_SIDES;

declare module '../database/tables.ts' {
  interface Tables {
    /** In the database, so that every instance and every backup has them. `png` is base64. */
    site_images: { name: LogoSize; png: string };
  }
}

/** What marks a page, a mail or the installed app as the operator's. */
export interface Brand {
  name: string;
  /** Null for the default. `solid` is its shade under white text. */
  accent: { chosen: string; solid: string; css: string } | null;
  /** The path of one of the logo's pictures, which changes with it. Null when there is no logo. */
  logoPath: ((size: LogoSize) => string) | null;
}

let latest: Brand['accent'] = null;

/** Searching for the shades takes longer than the rest of a page or a mail, so the last are kept. */
function accentOf(chosen: string): Brand['accent'] {
  if (latest?.chosen !== chosen) {
    latest = { chosen, solid: accentColours(chosen).light.solid, css: accentCss(chosen) };
  }
  return latest;
}

export async function readBrand(db: Database): Promise<Brand> {
  const stored = await readStoredSettings(db);
  const chosen = readAccent(stored.get('accent') ?? '');
  const digest = stored.get('logo_digest');
  return {
    name: stored.get('name') || DEFAULT_SITE.name,
    accent: chosen ? accentOf(chosen) : null,
    logoPath: digest ? (size) => `/api/site/logo?size=${size}&v=${digest}` : null,
  };
}
