import { ENGLISH, type Locale } from './locale.ts';

const TAG = /^([a-z]{2,3})(?:[-_][a-z]{4})?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_][a-z\d-]{1,30})?$/i;

const languageOf = ({ code }: Locale): string | undefined => code.split('-')[0];

function match(tag: string, offered: readonly Locale[]): Locale | undefined {
  const [, letters, region] = TAG.exec(tag.trim()) ?? [];
  if (!letters) return undefined;
  const language = letters.toLowerCase();
  const wanted = region ? `${language}-${region.toUpperCase()}` : language;
  const exact = offered.find(({ code }) => code === wanted);
  const locale = exact ?? offered.find((each) => languageOf(each) === language);
  // English is written one way everywhere, which API clients may rely on.
  if (!locale || exact || !region || language === ENGLISH.code) return locale;
  // Intl drops a region that it does not know, so made-up tags cannot fill the caches.
  return { ...locale, formats: new Intl.NumberFormat(wanted).resolvedOptions().locale };
}

/**
 * The offered locale for the first of a reader's tags that has one. A region that is not offered
 * keeps its own way with numbers: `es-MX` gets Spanish words and 2,000.00.
 */
export function matchLocale(
  tags: readonly string[],
  offered: readonly Locale[],
): Locale | undefined {
  return tags.map((tag) => match(tag, offered)).find(Boolean);
}
