import type { Database, Tables } from '../database/tables.ts';

export const PAGE_SLUGS = ['rules', 'terms', 'privacy', 'about', 'faq'] as const;
export type PageSlug = (typeof PAGE_SLUGS)[number];

declare module '../database/tables.ts' {
  interface Tables {
    /** Every saving of a page, so that the terms that someone accepted can still be read. */
    site_pages: {
      slug: PageSlug;
      version: number;
      /** Null for the default text. */
      markdown: string | null;
      created_at: number;
    };
  }
}

/** A page that was never edited is at this version, and has no row. */
export const FIRST_VERSION = 1;

/** The newest saving of a page, or the newest up to `version`. */
export function findSaving(
  db: Database,
  slug: PageSlug,
  version?: number,
): Promise<Tables['site_pages'] | undefined> {
  return db
    .selectFrom('site_pages')
    .selectAll()
    .where('slug', '=', slug)
    .$if(version !== undefined, (query) => query.where('version', '<=', version!))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function readTermsVersion(db: Database): Promise<number> {
  const saving = await db
    .selectFrom('site_pages')
    .select(db.fn.max('version').as('version'))
    .where('slug', '=', 'terms')
    .executeTakeFirst();
  return saving?.version ?? FIRST_VERSION;
}
