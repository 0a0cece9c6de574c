import type { SwaggerOptions } from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { sql } from 'kysely';
import type { Routes } from '../services.ts';
import { failureReply, messageReply, ok } from './replies.ts';

export const openApiOptions: SwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: { title: 'S.O Tracker', version: '1' },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  },
  transform(input) {
    const schema = {
      ...input.schema,
      security: input.route.config?.access === 'public' ? [] : [{ token: [] }],
      response: { ...(input.schema?.response as object), default: failureReply },
    };
    return jsonSchemaTransform({ ...input, schema });
  },
};

export const systemRoutes: Routes = (app, { db }) => {
  app.get(
    '/health',
    {
      config: { access: 'public' },
      schema: { summary: 'Whether the database answers', response: { 200: messageReply } },
    },
    async () => {
      await sql`select 1`.execute(db);
      return ok('The server is up.', null);
    },
  );

  app.get(
    '/openapi.json',
    { config: { access: 'public' }, schema: { summary: 'This document' } },
    () => app.swagger(),
  );
};
