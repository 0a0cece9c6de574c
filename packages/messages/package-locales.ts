import { cataloguesIn } from './english.ts';
import type { Locale } from './src/locale.ts';
import { TRANSLATIONS } from './src/translations.ts';

/** The sources whose words each package ships. The tracker's views draw `@app/ui`'s components too. */
export const PACKAGE_SOURCES: Readonly<Record<string, readonly string[]>> = {
  '@app/ui': ['packages/ui/src'],
  '@app/tracker-kit': ['packages/ui/src', 'packages/tracker-kit/src'],
};

/** Every translation, with only the catalogues of one package. */
export function packageLocales(name: string): Locale[] {
  const sources = PACKAGE_SOURCES[name];
  if (!sources) throw new Error(`${name} is not a package that ships its words.`);
  const own = new Set(cataloguesIn(...sources).map((written) => written.name));
  return TRANSLATIONS.map(({ messages = {}, ...locale }) => ({
    ...locale,
    messages: Object.fromEntries(Object.entries(messages).filter(([each]) => own.has(each))),
  }));
}
