import type { Locale } from '@app/messages/locale';
import { matchLocale } from '@app/messages/match-locale';
import { stored } from '../session/stored.ts';
import { LANGUAGES } from './built.ts';

/** Until the site is read: what the server wrote in the page, or on a static host what it last said. */
const lastOffered = (): string[] | undefined =>
  (document.documentElement.dataset.languages ?? stored('languages'))?.split(' ');

/** Those of the operator's languages that this build has. */
export function offeredLocales(codes = lastOffered()): readonly Locale[] {
  const offered = LANGUAGES.filter(({ code }) => codes?.includes(code));
  return offered.length > 0 ? offered : LANGUAGES;
}

/** The reader's choice, else the browser's language, else the first on offer. The server picks a page likewise. */
export function wantedLanguage(offered = offeredLocales()): string {
  const tags = [stored('language') ?? '', ...navigator.languages];
  return (matchLocale(tags, offered) ?? offered[0]!).code;
}

/** A language as this browser's region writes it. */
export function localeFor(language: string): Locale {
  const own = LANGUAGES.filter(({ code }) => code === language);
  return matchLocale(navigator.languages, own) ?? own[0]!;
}
