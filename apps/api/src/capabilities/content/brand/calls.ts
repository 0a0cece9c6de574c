import { readAccent } from '@app/tracker-kit/brand';
import { z } from 'zod';
import { applyChange, type Change } from '../../../platform/audit/audit.ts';
import { staffRead, staffWrite } from '../../../platform/audit/staff-calls.ts';
import { ApiError } from '../../../platform/http/api-error.ts';
import { call, type Calls } from '../../../platform/http/calls.ts';
import { ok, successReply } from '../../../platform/http/replies.ts';
import { oneOf, rawText } from '../../../platform/input/fields.ts';
import type { Services } from '../../../platform/services.ts';
import { LOGO_SIDES, readBrand, type LogoSize } from '../../../platform/site/brand.ts';
import { storeSettings } from '../../../platform/site/site.ts';
import { isSquarePng, readLogo, setLogo } from './logo.ts';
import { t } from './messages.ts';

/** A photograph of 512 by 512 pixels fits, as base64. */
const MAX_PICTURE = 1_400_000;

const picture = (size: LogoSize): z.ZodString =>
  rawText(() => t('logoLabel'), MAX_PICTURE).refine(
    (png) => isSquarePng(png, LOGO_SIDES[size]) && z.base64().safeParse(png).success,
    { error: () => t('badLogo', { side: LOGO_SIDES[size] }) },
  );

export const brandFields = z.object({
  logo: z.string().nullable().describe("A square picture's path on the API's host."),
  accent: z.string().nullable().describe('As the operator chose it, such as #0a7d5c.'),
  accent_css: z.string().describe('Sets the accent tokens of both themes. Empty by default.'),
});

export async function readBrandFields({ db }: Services): Promise<z.output<typeof brandFields>> {
  const { accent, logoPath } = await readBrand(db);
  return {
    logo: logoPath?.('small') ?? null,
    accent: accent?.chosen ?? null,
    accent_css: accent?.css ?? '',
  };
}

function setAccent(accent: string | null): Change {
  return async (trx) => {
    if (accent === ((await readBrand(trx)).accent?.chosen ?? null)) return null;
    await storeSettings(trx, { accent: accent ?? '' });
    return { area: 'content', summary: accent ? t('changedAccent', { accent }) : t('resetAccent') };
  };
}

const brand = { schema: brandFields, read: readBrandFields };

export const brandCalls = {
  'GET /site/logo': call({
    access: 'public',
    summary: "The site's logo, as PNG",
    query: z.object({
      size: oneOf('size', ['small', 'large', 'maskable']).default('small'),
      v: rawText('v', 64).optional().describe('Given, the reply may be cached for good.'),
    }),
    async handle({ query }, { db }, reply) {
      const png = await readLogo(db, query.size);
      if (!png) throw new ApiError('not_found', () => t('noLogo'));
      if (query.v) reply.header('cache-control', 'public, max-age=31536000, immutable');
      // Mail readers, and an app on another host, show it too.
      reply.header('cross-origin-resource-policy', 'cross-origin');
      return reply.type('image/png').send(png);
    },
  }),

  'GET /admin/brand': staffRead(brand, 'The logo and the accent colour', () => t('brand')),

  'PUT /admin/brand/accent': staffWrite(brand, {
    summary: 'Set the accent colour',
    body: z.object({
      accent: rawText(() => t('accentLabel'), 20)
        .trim()
        .refine((typed) => typed === '' || readAccent(typed), { error: () => t('badAccent') })
        .describe('Empty for the default.'),
    }),
    change: ({ accent }) => setAccent(readAccent(accent)),
    message: () => t('accentSaved'),
  }),

  'PUT /admin/brand/logo': {
    ...staffWrite(brand, {
      summary: 'Set the logo',
      body: z.object({
        small: picture('small'),
        large: picture('large'),
        maskable: picture('maskable'),
      }),
      change: setLogo,
      message: () => t('logoSaved'),
    }),
    bodyLimit: 3 * MAX_PICTURE,
  },

  'DELETE /admin/brand/logo': call({
    access: 'admin',
    summary: 'Remove the logo',
    reply: successReply(brandFields),
    async handle({ caller }, services) {
      await applyChange(services, caller.id, setLogo(null));
      return ok(() => t('logoRemoved'), await readBrandFields(services));
    },
  }),
} satisfies Calls;
