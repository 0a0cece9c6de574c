import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { z } from 'zod';
import type { Services } from '../services.ts';
import type { Access } from './caller.ts';
import { inTurn } from './in-turn.ts';
import type { Unworded } from './replies.ts';

type Schema = z.ZodType | undefined;
type Checked<Part> = Part extends z.ZodType ? z.output<Part> : unknown;

/** One call of the API. Its route, its OpenAPI entry and the app's types all come from this. */
export interface Call<Query = Schema, Body = Schema, Headers = Schema, Reply = Schema> {
  /** Left out, it is `user`. */
  access?: Access;
  /** It waits behind the caller's other such calls, so that no member can crowd out the rest. */
  takesTurns?: boolean;
  summary: string;
  query?: Query;
  body?: Body;
  headers?: Headers;
  /** Left out when the handler sends a file. */
  reply?: Reply;
  bodyLimit?: number;
  /** The body comes as a Buffer, for a signature that covers its exact bytes. */
  isBodyRaw?: boolean;
  /** Skips the check against `reply`, which also strips the fields that it does not name. */
  isReplyUnchecked?: boolean;
  /** A reply too long to hold in memory is returned as a stream of its JSON. */
  handle(
    request: FastifyRequest<{
      Querystring: Checked<Query>;
      Body: Checked<Body>;
      Headers: Checked<Headers>;
    }>,
    services: Services,
    reply: FastifyReply,
  ): Promise<Reply extends z.ZodType ? Unworded<z.output<Reply>> | Readable : unknown>;
}

/** Calls by method and path, such as `GET /site`. Paths are under /api. */
export type Calls = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, Call>;

/** Types a handler by the schemas beside it. Without `NoInfer`, a part left out would take anything. */
export function call<
  Query extends Schema = undefined,
  Body extends Schema = undefined,
  Headers extends Schema = undefined,
  Reply extends Schema = undefined,
>(declared: Call<Query, Body, Headers, Reply>): NoInfer<Call<Query, Body, Headers, Reply>> {
  return declared;
}

function addRoute(app: FastifyInstance, services: Services, name: string, declared: Call): void {
  const [method = '', url = ''] = name.split(' ');
  const { access, summary, query, body, headers, reply: answer, bodyLimit } = declared;
  app.route({
    method,
    url,
    bodyLimit,
    config: { access },
    schema: {
      summary,
      ...(query && { querystring: query }),
      ...(body && { body }),
      ...(headers && { headers }),
      ...(answer && { response: { 200: answer } }),
    },
    ...(declared.isReplyUnchecked && { serializerCompiler: () => JSON.stringify }),
    async handler(request, reply) {
      const handle = (): Promise<unknown> => declared.handle(request, services, reply);
      const result = await (declared.takesTurns
        ? inTurn(services.turns, request.caller.id, handle)
        : handle());
      if (!answer) return result;
      if (result instanceof Readable)
        return reply.type('application/json; charset=utf-8').send(result);
      const unworded = result as Unworded<{ message: string }>;
      return { ...unworded, message: request.word(unworded.message) };
    },
  });
}

/** Serves each call. One that two tables declare stops the start. */
export function addCalls(app: FastifyInstance, services: Services, tables: Calls[]): void {
  for (const [name, declared] of tables.flatMap((calls) => Object.entries(calls))) {
    if (!declared.isBodyRaw) {
      addRoute(app, services, name, declared);
      continue;
    }
    void app.register((scope, _options, done) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) =>
        parsed(null, body),
      );
      addRoute(scope, services, name, declared);
      done();
    });
  }
}
