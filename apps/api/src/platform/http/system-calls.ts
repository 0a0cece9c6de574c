import type { SwaggerOptions } from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { findStorageFault } from '../database/storage.ts';
import { ApiError } from './api-error.ts';
import { call, type Calls } from './calls.ts';
import { t } from './messages.ts';
import { failureReply, messageReply, ok } from './replies.ts';

const LANGUAGE = {
  'x-language': z
    .string()
    .optional()
    .describe('The language of the reply, such as `pt-BR`. Left out or unknown, it is English.'),
};

export const openApiOptions: SwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: { title: 'S.O Tracker', version: '1' },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  },
  transform(input) {
    const schema = {
      ...input.schema,
      headers: ((input.schema?.headers as z.ZodObject | undefined) ?? z.object({})).extend(
        LANGUAGE,
      ),
      security: input.route.config?.access === 'public' ? [] : [{ token: [] }],
      response: { ...(input.schema?.response as object), default: failureReply },
    };
    return jsonSchemaTransform({ ...input, schema });
  },
};

export const systemCalls = {
  'GET /health': call({
    access: 'public',
    summary: 'Whether the database answers and can be written',
    reply: messageReply,
    async handle(_request, { config, db }) {
      const fault = await findStorageFault(config, db);
      if (fault) throw new ApiError('database_unavailable', () => t('storageFault', { fault }));
      return ok(() => t('healthy'), null);
    },
  }),

  'GET /openapi.json': call({
    access: 'public',
    summary: 'This document',
    handle: async ({ server }) => server.swagger(),
  }),
} satisfies Calls;
