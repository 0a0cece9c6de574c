import type { Page } from '@playwright/test';
import { englishTexts } from '../../../packages/messages/english.ts';
import { catalogue } from '../../../packages/messages/src/index.ts';
import { ENGLISH, inLocale, type Locale } from '../../../packages/messages/src/locale.ts';
import { TRANSLATIONS } from '../../../packages/messages/src/translations.ts';

export const LOCALES: readonly Locale[] = [ENGLISH, ...TRANSLATIONS];

let english: ReturnType<typeof englishTexts> | undefined;

/** A language's words, by `catalogue:key`. One that is not translated throws, so English cannot pass for it. */
export function wordsIn(code: string) {
  const locale = LOCALES.find((each) => each.code === code)!;
  return (id: string, values?: object): string => {
    const [name = '', key = ''] = id.split(':');
    const text = (english ??= englishTexts())[name]?.[key];
    if (!text || (locale.messages && !locale.messages[name]?.[key]))
      throw new Error(`${code} lacks ${id}.`);
    const t = catalogue(name, { [key]: text }) as (key: string, values?: object) => string;
    return inLocale(locale, () => t(key, values));
  };
}

export const languageSwitch = (page: Page) => page.locator('[data-slot=language-switch] select');

/** Chooses a language in the header, and waits for the page in it. */
export async function switchTo(page: Page, code: string) {
  await languageSwitch(page).first().selectOption(code);
  await page.locator(`html[lang="${code}"] h1`).waitFor();
}

/** The languages whose scripts the page fetches from now on. */
export function fetchedLanguages(page: Page) {
  const codes = new Set<string>();
  page.on('request', (request) => {
    const match = /\/assets\/(?:([^/]+)\/)?[^/]+\.js$/.exec(request.url());
    if (match) codes.add(match[1] ?? 'en');
  });
  return codes;
}
