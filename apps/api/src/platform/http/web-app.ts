import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from './api-error.ts';
import { t } from './messages.ts';

/** A missing script must be a 404: given the page instead, the browser would try to run HTML. */
function asksForPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  const isRead = method === 'GET' || method === 'HEAD';
  return isRead && !/^\/(api|assets)(\/|$)/.test(path) && !/\.\w+$/.test(path);
}

/** Serves the built web app, if there is one, and its page at every address it may route itself. */
export async function serveWebApp(app: FastifyInstance, folder: string | undefined): Promise<void> {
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
  }
  app.setNotFoundHandler((request, reply) => {
    if (folder && asksForPage(request)) return reply.sendFile('index.html');
    throw new ApiError('not_found', () => t('notFound'));
  });
}
