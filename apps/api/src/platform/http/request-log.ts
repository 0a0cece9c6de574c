import type { FastifyInstance } from 'fastify';
import type { Log } from '../runtime/log.ts';

/** It names the route as declared, never the address as sent, whose query may hold anything. */
export function logRequests(app: FastifyInstance, log: Log): void {
  app.addHook('onResponse', (request, reply, done) => {
    log('A request was answered', {
      route: `${request.method} ${request.routeOptions.url}`,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      user: request.caller?.id,
    });
    done();
  });
}
