import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findCaller, type Caller } from '../accounts/tokens.ts';
import { isAdmin } from '../accounts/users.ts';
import type { Services } from '../services.ts';
import { ApiError } from './api-error.ts';
import { clientKey } from './client-key.ts';

/** `user` is anyone signed in; a `member` also has an active plan. */
export type Access = 'public' | 'user' | 'member' | 'admin';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may call the route. Left out, it is `user`. */
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    caller: Caller;
    /** What per-address limits count against; null when they are off. */
    client: string | null;
  }
}

async function admit(services: Services, request: FastifyRequest, access: Access): Promise<Caller> {
  const { db, config } = services;
  const now = services.now();
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const caller = token && (await findCaller(db, token, now));
  if (!caller) throw new ApiError('unauthorized', 'Unauthorized. Please login again.');
  if (access === 'member' && (caller.expires_at ?? 0) <= now) {
    throw new ApiError('plan_required', 'Your plan is not active');
  }
  if (access === 'admin' && !isAdmin(config, caller.email)) {
    throw new ApiError('admin_only', 'You do not have permission to perform this action.');
  }
  return caller;
}

/** Closes every route of this scope unless it declares itself public, before its body is read. */
export function guardRoutes(app: FastifyInstance, services: Services): void {
  app.decorateRequest('caller');
  app.decorateRequest('client', {
    getter() {
      return services.config.IP_RATE_LIMIT ? clientKey(this.ip) : null;
    },
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    const { access = 'user' } = request.routeOptions.config;
    if (access !== 'public') request.caller = await admit(services, request, access);
  });
}
