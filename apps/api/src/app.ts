import compress from '@fastify/compress';
import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { guardRoutes } from './accounts/access.ts';
import { CALL_TABLES } from './across/calls.ts';
import { CAPABILITIES } from './across/capabilities.ts';
import { addCalls } from './platform/http/calls.ts';
import { errorHandler } from './platform/http/error-handler.ts';
import { noteReaders } from './platform/http/request-language.ts';
import { logRequests } from './platform/http/request-log.ts';
import { addSecurityHeaders } from './platform/http/security-headers.ts';
import { openApiOptions } from './platform/http/system-calls.ts';
import { validateRequests } from './platform/http/validation.ts';
import { serveWebApp } from './platform/site/web-app.ts';
import { SECOND } from './platform/runtime/time.ts';
import type { Services } from './platform/services.ts';

/** The HTTP side of the server, not yet listening. */
export async function buildApp(services: Services, webDir?: string): Promise<FastifyInstance> {
  const { config, log } = services;
  const onError = errorHandler(config, log);
  const app = Fastify({
    bodyLimit: 100_000,
    requestTimeout: 30 * SECOND,
    // Node applies the longer of the two timeouts, and by default looks only twice a minute.
    http: {
      headersTimeout: 30 * SECOND,
      requestTimeout: 30 * SECOND,
      connectionsCheckingInterval: 5 * SECOND,
    },
    frameworkErrors: onError,
    // Only our own proxies are believed: the rest of X-Forwarded-For is the client's to forge.
    trustProxy: config.TRUST_PROXY > 0 && ((_address, hop) => hop < config.TRUST_PROXY),
  });
  app.setErrorHandler(onError);
  app.setSerializerCompiler(serializerCompiler);
  validateRequests(app);
  app.addHook('preClose', async () => {
    for (const capability of CAPABILITIES) capability.beforeClose?.(services);
  });

  addSecurityHeaders(app, config);
  if (config.CORS_ORIGINS.length > 0) {
    await app.register(cors, {
      origin: config.CORS_ORIGINS,
      // For the device cookie, which signs nobody in.
      credentials: true,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['content-disposition', 'retry-after'],
      maxAge: 7200,
    });
  }
  await app.register(swagger, openApiOptions);
  await serveWebApp(app, services, webDir);
  await app.register(
    async (api) => {
      // Each mark is answered with its whole day, often over a weak network.
      await api.register(compress, {
        encodings: ['gzip'],
        threshold: 2048,
        // On this thread, for a usual day: the others may all be busy hashing passwords.
        syncThreshold: 65_536,
        zlibOptions: { level: 1 },
        globalDecompression: false,
      });
      noteReaders(api);
      guardRoutes(api, services);
      if (config.REQUEST_LOG) logRequests(api, log);
      addCalls(api, services, CALL_TABLES);
    },
    { prefix: '/api' },
  );
  return app;
}
