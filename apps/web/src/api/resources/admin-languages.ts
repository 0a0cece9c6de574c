import { mutate } from 'swr';
import { api, type ApiKey, type Body, type Reply } from '../client.ts';
import { useRead, type Read } from '../use-api.ts';
import { FRESH } from './admin-reads.ts';

const LANGUAGES = '/admin/languages';
const TEXTS = '/admin/texts';

/** The reads that a translation shows in, and that are not asked again on each visit. */
const SHOWN_IN: readonly string[] = [
  '/site',
  '/site/page',
  '/payment/stripe/products',
  '/announcements',
];

const pathOf = ([address]: ApiKey): string => address.replace(/\?.*/, '');

function refresh(...paths: readonly string[]): void {
  void mutate((key) => Array.isArray(key) && paths.includes(pathOf(key as ApiKey)));
}

export interface LanguageChoice {
  read: Read<typeof LANGUAGES>;
  save: (body: Body<'put', typeof LANGUAGES>) => Promise<Reply<'put', typeof LANGUAGES>>;
}

export function useAdminLanguages(): LanguageChoice {
  const read = useRead(LANGUAGES, FRESH);
  return {
    read,
    async save(body) {
      const reply = await api.put(LANGUAGES, { body });
      await read.mutate(reply, { revalidate: false });
      refresh(TEXTS, '/site');
      return reply;
    },
  };
}

export interface OwnTexts {
  read: Read<typeof TEXTS>;
  save: (body: Omit<Body<'put', typeof TEXTS>, 'language'>) => Promise<Reply<'put', typeof TEXTS>>;
}

export function useOwnTexts(language: string): OwnTexts {
  const read = useRead(TEXTS, { ...FRESH, query: { language } });
  return {
    read,
    async save(body) {
      const reply = await api.put(TEXTS, { body: { ...body, language } });
      await read.mutate(reply, { revalidate: false });
      refresh(LANGUAGES, ...SHOWN_IN);
      return reply;
    },
  };
}
