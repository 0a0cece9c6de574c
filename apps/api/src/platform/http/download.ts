import type { FastifyReply } from 'fastify';

/** `name` is always ours, never a user's text. */
export function asDownload(reply: FastifyReply, name: string, type: string): FastifyReply {
  return reply.type(type).header('content-disposition', `attachment; filename="${name}"`);
}
