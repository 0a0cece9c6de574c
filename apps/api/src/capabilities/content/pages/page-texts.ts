import type { Database } from '../../../platform/database/tables.ts';
import { rawText } from '../../../platform/input/fields.ts';
import { readOwnTextRows, ownTextIn, type TextSubject } from '../../../platform/site/own-texts.ts';
import type { Wording } from '../../../platform/runtime/wording.ts';
import {
  findSaving,
  FIRST_VERSION,
  PAGE_SLUGS,
  type PageSlug,
} from '../../../platform/site/pages.ts';
import type { Site } from '../../../platform/site/schemas.ts';
import { defaultPage } from './default-pages.ts';
import { t } from './messages.ts';

export const MAX_CHARACTERS = 50_000;

export const pageText = rawText(() => t('textLabel'), MAX_CHARACTERS)
  .trim()
  .overwrite((typed) => typed.replaceAll('\r\n', '\n'));

/** An upgrade may reword a default page, which must not take the operator's own text away. */
const baseOf = (markdown: string | null | undefined): string => markdown ?? '';

/** The operator's text of a page in the reader's language, as it stood at this version. */
export async function readOwnPage(
  db: Database,
  slug: PageSlug,
  version: number,
  markdown: string | null,
): Promise<Wording<string | undefined>> {
  const base = baseOf(markdown);
  const newest = db
    .selectFrom('own_texts')
    .select(['language', db.fn.max('version').as('version')])
    .where((row) => row.and({ kind: 'page', subject: slug, base }))
    .where('version', '<=', version)
    .groupBy('language');
  const rows = [];
  for (const saving of await newest.execute()) {
    rows.push(...(await readOwnTextRows(db, { kind: 'page', subject: slug, ...saving })));
  }
  const own = ownTextIn(rows);
  return () => own('markdown', base);
}

/** A saving in any language is a version of the page, so a version names what a member could read. */
export async function pageSubjects(db: Database, site: Site): Promise<TextSubject[]> {
  const subjects: TextSubject[] = [];
  for (const slug of PAGE_SLUGS) {
    const saving = await findSaving(db, slug);
    const markdown = saving?.markdown ?? null;
    subjects.push({
      kind: 'page',
      id: slug,
      title: () => t('name', { slug }),
      fields: [
        {
          name: 'markdown',
          label: () => t('textLabel'),
          shape: 'markdown',
          base: baseOf(markdown),
          rule: pageText,
          builtIn: markdown === null ? () => defaultPage(slug, site) : undefined,
        },
      ],
      async addVersion(trx, created_at) {
        const version = (saving?.version ?? FIRST_VERSION) + 1;
        await trx
          .insertInto('site_pages')
          .values({ slug, version, markdown, created_at })
          .execute();
        return version;
      },
    });
  }
  return subjects;
}
