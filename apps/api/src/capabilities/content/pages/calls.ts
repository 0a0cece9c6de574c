import { z } from 'zod';
import type { Change } from '../../../platform/audit/audit.ts';
import { staffRead, staffWrite } from '../../../platform/audit/staff-calls.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { isoMoment, oneOf, typedCount, wholeNumber } from '../../../platform/input/fields.ts';
import { word, type Wording } from '../../../platform/runtime/wording.ts';
import type { Services } from '../../../platform/services.ts';
import {
  findSaving,
  FIRST_VERSION,
  PAGE_SLUGS,
  type PageSlug,
} from '../../../platform/site/pages.ts';
import { readSite } from '../../../platform/site/site.ts';
import { defaultPage } from './default-pages.ts';
import { t } from './messages.ts';
import { MAX_CHARACTERS, pageText, readOwnPage } from './page-texts.ts';

const MAX_VERSION = 1_000_000;

const slug = oneOf('slug', PAGE_SLUGS);

const sitePage = z.object({
  slug: z.enum(PAGE_SLUGS),
  markdown: z.string().describe('Draw it with HTML left as text.'),
  version: z.number(),
  is_default: z.boolean(),
  saved_at: isoMoment.nullable(),
});
export type SitePage = z.infer<typeof sitePage>;

const pageRequest = z.object({
  slug,
  markdown: pageText.describe('Empty for the default text.'),
  version: typedCount('version', MAX_VERSION).describe('The version that was edited.'),
});

async function readPage(
  services: Services,
  slug: PageSlug,
  asked?: number,
): Promise<Wording<SitePage>> {
  const saving = await findSaving(services.db, slug, asked);
  const { version = FIRST_VERSION, markdown: base = null } = saving ?? {};
  const site = await readSite(services);
  const own = await readOwnPage(services.db, slug, version, base);
  return () => {
    const markdown = own() ?? base;
    return {
      slug,
      markdown: markdown ?? defaultPage(slug, site),
      version,
      is_default: markdown === null,
      saved_at: saving ? new Date(saving.created_at).toISOString() : null,
    };
  };
}

function savePage({ slug, version: seen, ...typed }: z.output<typeof pageRequest>): Change {
  const markdown = typed.markdown || null;
  return async (trx, created_at) => {
    const newest = await findSaving(trx, slug);
    // Also the repeat of a save whose reply was lost.
    if (markdown === (newest?.markdown ?? null)) return null;
    if (seen !== (newest?.version ?? FIRST_VERSION)) {
      throw new ApiError('stale_revision', () => t('changedElsewhere'));
    }
    const version = seen + 1;
    await trx.insertInto('site_pages').values({ slug, version, markdown, created_at }).execute();
    const name = t('name', { slug });
    return { area: 'content', summary: t(markdown ? 'edited' : 'reset', { name, version }) };
  };
}

const pages = {
  schema: z.array(sitePage),
  // As stored, whatever the operator's screen is in, or saving would make a translation the base.
  read: (services: Services) =>
    Promise.all(PAGE_SLUGS.map(async (each) => word(await readPage(services, each)))),
};

export const pageCalls = {
  'GET /site/page': call({
    access: 'public',
    summary: 'The rules, Terms, Privacy, About or FAQ, as Markdown',
    query: z.object({
      slug,
      version: wholeNumber('version', MAX_VERSION).optional().describe('The newest by default.'),
    }),
    reply: successReply(sitePage),
    async handle({ query: { slug, version }, language }, services) {
      const page = word(await readPage(services, slug, version), language);
      if (version && page.version !== version) {
        throw new ApiError('not_found', () => t('noSuchVersion', { version }));
      }
      return ok(() => t('page'), page);
    },
  }),

  'GET /admin/pages': staffRead(pages, 'The pages, for editing', () => t('pages')),

  'PUT /admin/pages': {
    ...staffWrite(pages, {
      summary: 'Save a page as its next version',
      body: pageRequest,
      change: savePage,
      message: () => t('saved'),
    }),
    // A character may take six bytes in JSON.
    bodyLimit: 6 * MAX_CHARACTERS + 1000,
  },
} satisfies Calls;
