import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { ENGLISH } from '@app/messages/locale';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { knownLocales } from '../runtime/languages.ts';
import type { Services } from '../services.ts';
import { readBrand } from './brand.ts';
import { BRANDED_FILES } from './branded-files.ts';
import { readLanguages } from './languages.ts';
import { pageLanguage } from './page-language.ts';
import { ApiError } from '../http/api-error.ts';
import { t } from '../http/messages.ts';

type BrandedName = keyof typeof BRANDED_FILES;

/** A missing script must be a 404: given the page instead, the browser would try to run HTML. */
function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  const isRead = method === 'GET' || method === 'HEAD';
  return isRead && !/^\/(api|assets)(\/|$)/.test(path) && !/\.\w+$/.test(path);
}

const notFound = (): ApiError => new ApiError('not_found', () => t('notFound'));

/** As the app's build names them: `index.pt-BR.html` beside the English `index.html`. */
const nameIn = (language: string, name: BrandedName): string =>
  language === ENGLISH.code ? name : name.replace('.', `.${language}.`);

async function sendBranded(
  reply: FastifyReply,
  { db, publicUrl }: Services,
  folder: string,
  name: BrandedName,
  language: string,
  adapt: (built: string) => string = (built) => built,
): Promise<FastifyReply> {
  const file = join(folder, nameIn(language, name));
  if (!existsSync(file)) throw notFound();
  const built = adapt(await readFile(file, 'utf8'));
  const { type, rebrand } = BRANDED_FILES[name];
  // With the database down the app must still open, to say so.
  const brand = await readBrand(db).catch(() => null);
  return reply
    .type(type)
    .header('cache-control', 'no-cache')
    .send(brand ? rebrand(built, brand, publicUrl()) : built);
}

/** So that the app agrees with the choice of page before it has asked anything. */
const withLanguages = (page: string, offered: readonly string[] | undefined): string =>
  offered ? page.replace(/<html[^>]*/, `$& data-languages="${offered.join(' ')}"`) : page;

/** The build lists the scripts of the main addresses, each in a template. Only this address's are fetched. */
const withScriptsOf = (page: string, url: string): string =>
  page.replace(/<template data-path="([^"]*)">(.*?)<\/template>/g, (_all, path, links: string) =>
    path === url.split('?')[0] ? links : '',
  );

/** The page in its reader's language, which names that language's scripts. */
async function sendPage(
  { headers, url }: FastifyRequest,
  reply: FastifyReply,
  services: Services,
  folder: string,
): Promise<FastifyReply> {
  const languages = await readLanguages(services.db).catch(() => null);
  const offered = knownLocales().filter(
    ({ code }) =>
      (languages?.offered.includes(code) ?? true) &&
      existsSync(join(folder, nameIn(code, 'index.html'))),
  );
  const language = pageLanguage(headers, offered);
  reply.header(
    'vary',
    [reply.getHeader('vary') ?? [], 'Cookie, Accept-Language'].flat().join(', '),
  );
  return sendBranded(reply, services, folder, 'index.html', language, (page) =>
    withScriptsOf(withLanguages(page, languages?.offered), url),
  );
}

/** Serves the built web app, if there is one, and its page at every address it may route itself. */
export async function serveWebApp(
  app: FastifyInstance,
  services: Services,
  folder: string | undefined,
): Promise<void> {
  if (folder) {
    const hashedFiles = join(folder, 'assets') + sep;
    await app.register(fastifyStatic, {
      root: folder,
      cacheControl: false,
      preCompressed: true,
      setHeaders(reply, file) {
        const isHashed = file.startsWith(hashedFiles);
        reply.header(
          'cache-control',
          isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
        );
      },
    });
    const hidden = { schema: { hide: true } };
    app.get('/', hidden, (request, reply) => sendPage(request, reply, services, folder));
    // Asked for by its name, as the service worker does, a file is in the same language for everyone.
    for (const { code } of knownLocales()) {
      for (const name of Object.keys(BRANDED_FILES) as BrandedName[]) {
        app.get(`/${nameIn(code, name)}`, hidden, (_request, reply) =>
          sendBranded(reply, services, folder, name, code),
        );
      }
    }
  }
  app.setNotFoundHandler((request, reply) => {
    if (folder && asksForPage(request)) return sendPage(request, reply, services, folder);
    throw notFound();
  });
}
