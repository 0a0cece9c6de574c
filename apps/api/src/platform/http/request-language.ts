import { inLocale, type Locale } from '@app/messages/locale';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { findLocale, languageOf, localeOf, type Language } from '../runtime/languages.ts';
import type { Word } from '../runtime/wording.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** What `X-Language` asks for, fit to be stored. Null when it names no language that we have. */
    language: Language;
    /** The reader of the reply. */
    locale: Locale;
    /** Words a sentence that goes inside a reply's `data`. It may be called after the handler ends. */
    word: Word;
  }
}

/** Never `Accept-Language`: every browser sends that, and released clients match on English words. */
export function languageAsked({ headers }: Pick<FastifyRequest, 'headers'>): Language {
  const asked = headers['x-language'];
  const locale = typeof asked === 'string' ? findLocale(asked) : undefined;
  return locale ? languageOf(locale) : null;
}

/** Tells each request of this scope who is reading. */
export function noteReaders(app: FastifyInstance): void {
  app.decorateRequest('language', null);
  app.decorateRequest('locale');
  app.decorateRequest('word');
  app.addHook('onRequest', (request, reply, done) => {
    request.language = languageAsked(request);
    request.locale = localeOf(request.language);
    request.word = (wording) => inLocale(request.locale, wording);
    reply.header('vary', [reply.getHeader('vary') ?? [], 'X-Language'].flat().join(', '));
    done();
  });
}
