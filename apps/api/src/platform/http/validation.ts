import { currentLocale, ENGLISH } from '@app/messages/locale';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { ApiError, invalid } from './api-error.ts';
import { t } from './messages.ts';

/**
 * Zod words its messages as it checks, so refused input is checked again when the reply is worded.
 * Where a schema has no message, zod's own is English, and other readers get a plain one of ours.
 */
export function issuesOf(schema: z.ZodType, input: unknown): z.core.$ZodIssue[] {
  const isEnglish = currentLocale().code === ENGLISH.code;
  return (
    schema.safeParse(input, isEnglish ? {} : { error: () => t('notValid') }).error?.issues ?? []
  );
}

function refusalOf(schema: z.ZodType, input: unknown): ApiError {
  return invalid(() => {
    const errors: Record<string, string> = {};
    for (const { path, message } of issuesOf(schema, input)) {
      if (path.length === 0) errors.body = t('notAnObject');
      else errors[path.join('.')] ??= message;
    }
    return errors;
  });
}

/** For input that a route has to put together before it can be checked. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const checked = schema.safeParse(input);
  if (!checked.success) throw refusalOf(schema, input);
  return checked.data;
}

/** Reads JSON bodies, and checks each request against its route's zod schemas. */
export function validateRequests(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  // Clients put any content type on a call with no body, such as logout.
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (request, body, done) => {
    if (body.length === 0) return done(null, undefined);
    if (!/^application\/json\b/i.test(request.headers['content-type'] ?? '')) {
      return done(new ApiError('bad_json', () => t('notJson')));
    }
    try {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(body as Buffer);
      return done(null, JSON.parse(text));
    } catch {
      return done(new ApiError('bad_json', () => t('badJson')));
    }
  });

  app.setValidatorCompiler<z.ZodType>(({ schema }) => (input: unknown) => {
    // A missing body is an empty one, so that the reply names each missing field.
    const checked = schema.safeParse(input ?? {});
    return checked.success ? { value: checked.data } : { error: refusalOf(schema, input ?? {}) };
  });
}
