import { ENGLISH, type Locale } from '@app/messages/locale';
import { matchLocale } from '@app/messages/match-locale';
import { TRANSLATIONS } from '@app/messages/translations';

/** A tag such as `pt-BR` or `es-MX`, as it was sent or stored. Null is no preference. */
export type Language = string | null;

// A copy, so that `ENGLISH` itself means that the reader has named no language.
const locales: Locale[] = [{ ...ENGLISH }, ...TRANSLATIONS];

/** Every language that the server can write, English first, whether or not the operator offers it. */
export const knownLocales = (): readonly Locale[] => locales;

/** Teaches this process a language that has no file, as tests do with the pseudo-language. */
export function addLocale(locale: Locale): void {
  if (!locales.some(({ code }) => code === locale.code)) locales.push(locale);
}

export function findLocale(language: Language): Locale | undefined {
  return language ? matchLocale([language], locales) : undefined;
}

/** English, for a language that is missing or unknown. */
export const localeOf = (language: Language): Locale => findLocale(language) ?? ENGLISH;

/** What is stored of a locale. It keeps the region, so that mail to Mexico says 2,000.00. */
export const languageOf = ({ code, formats }: Locale): string => formats ?? code;
