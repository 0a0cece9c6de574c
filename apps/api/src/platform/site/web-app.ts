import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import { readBrand } from './brand.ts';
import { BRANDED_FILES } from './branded-files.ts';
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

async function sendBranded(
  reply: FastifyReply,
  { db, publicUrl }: Services,
  folder: string,
  name: BrandedName,
): Promise<FastifyReply> {
  const file = join(folder, name);
  if (!existsSync(file)) throw notFound();
  const built = await readFile(file, 'utf8');
  const { type, rebrand } = BRANDED_FILES[name];
  // With the database down the app must still open, to say so.
  const brand = await readBrand(db).catch(() => null);
  return reply
    .type(type)
    .header('cache-control', 'no-cache')
    .send(brand ? rebrand(built, brand, publicUrl()) : built);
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
    const routes = Object.keys(BRANDED_FILES).map((name) => [`/${name}`, name]);
    for (const [path, name] of [['/', 'index.html'], ...routes] as [string, BrandedName][]) {
      app.get(path, { schema: { hide: true } }, (_request, reply) =>
        sendBranded(reply, services, folder, name),
      );
    }
  }
  app.setNotFoundHandler((request, reply) => {
    if (folder && asksForPage(request)) return sendBranded(reply, services, folder, 'index.html');
    throw notFound();
  });
}
