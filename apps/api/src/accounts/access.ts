import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError } from '../platform/http/api-error.ts';
import type { Access, Caller } from '../platform/http/caller.ts';
import { clientKey } from '../platform/http/client-key.ts';
import { inTurn } from '../platform/http/in-turn.ts';
import type { Services } from '../platform/services.ts';
import { t } from './messages.ts';
import { requireStaffFactor } from './second-factor/staff-rule.ts';
import { mayCall, roleOf } from './staff.ts';
import { bearerOf, findCaller } from './tokens.ts';

async function admit(
  services: Services,
  request: FastifyRequest,
  access: Exclude<Access, 'public'>,
): Promise<Caller> {
  const { db, config, turns } = services;
  const now = services.now();
  const token = bearerOf(request.headers.authorization);
  // Who is calling is not known yet, and one token's burst must not take every connection.
  const holder = token && (await inTurn(turns, `token ${token}`, () => findCaller(db, token, now)));
  if (!holder) throw new ApiError('unauthorized', () => t('unauthorized'));
  // Read with every call, so a change of role holds at once.
  const caller = {
    ...holder,
    role: roleOf(config, holder),
    language: holder.language ?? request.language,
  };
  if (access === 'member') {
    if (!caller.role && (caller.expires_at ?? 0) <= now) {
      throw new ApiError('plan_required', () => t('planRequired'));
    }
  } else if (access !== 'user') {
    if (!mayCall(caller.role, access)) throw new ApiError('admin_only', () => t('adminOnly'));
    await requireStaffFactor(db, caller.id);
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
