import cors from '@fastify/cors';
import swagger from '@fastify/swagger';
import Fastify, { type FastifyInstance } from 'fastify';
import { serializerCompiler } from 'fastify-type-provider-zod';
import { accountRoutes } from './accounts/routes.ts';
import { adminRoutes } from './admin/routes.ts';
import { billingRoutes } from './billing/routes.ts';
import { channelRoutes } from './channel/routes.ts';
import { contentRoutes } from './content/routes.ts';
import { guardRoutes } from './http/access.ts';
import { errorHandler } from './http/error-handler.ts';
import { logRequests } from './http/request-log.ts';
import { addSecurityHeaders } from './http/security-headers.ts';
import { openApiOptions, systemRoutes } from './http/system-routes.ts';
import { validateRequests } from './http/validation.ts';
import { serveWebApp } from './http/web-app.ts';
import type { Services } from './services.ts';
import { SECOND } from './time.ts';
import { trackerRoutes } from './tracker/routes.ts';

const ROUTES = [
  accountRoutes,
  billingRoutes,
  trackerRoutes,
  contentRoutes,
  channelRoutes,
  adminRoutes,
  systemRoutes,
];

/** The HTTP side of the server, not yet listening. */
export async function buildApp(services: Services, webDir?: string): Promise<FastifyInstance> {
  const { config, log } = services;
  const onError = errorHandler(log);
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

  addSecurityHeaders(app, config);
  if (config.CORS_ORIGINS.length > 0) {
    await app.register(cors, {
      origin: config.CORS_ORIGINS,
      methods: ['GET', 'POST', 'PUT', 'DELETE'],
      exposedHeaders: ['content-disposition', 'retry-after'],
      maxAge: 7200,
    });
  }
  await app.register(swagger, openApiOptions);
  await serveWebApp(app, webDir);
  await app.register(
    (api, _options, done) => {
      guardRoutes(api, services);
      if (config.REQUEST_LOG) logRequests(api, log);
      for (const addRoutes of ROUTES) addRoutes(api.withTypeProvider(), services);
      done();
    },
    { prefix: '/api' },
  );
  return app;
}
