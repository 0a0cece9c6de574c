import type { Plugin } from 'vite';
import { cataloguesIn } from '../../packages/messages/english.ts';
import { PACKAGE_SOURCES, packageLocales } from '../../packages/messages/package-locales.ts';
import { pseudoLocale } from '../../packages/messages/pseudo.ts';
import type { Locale } from '../../packages/messages/src/locale.ts';

const KIT = '@app/tracker-kit';

function toolbarLocales(): Locale[] {
  const english = cataloguesIn(...PACKAGE_SOURCES[KIT]!).map(({ name, texts }) => [name, texts]);
  return [...packageLocales(KIT), pseudoLocale(Object.fromEntries(english))];
}

function contentOf(id: string): Locale | Locale[] {
  const [name = '', code] = id.split('/locales/');
  if (code === undefined) return toolbarLocales();
  const locale = packageLocales(name).find((each) => each.code === code);
  if (!locale) throw new Error(`There is no packages/messages/locales/${code}.json for ${id}.`);
  return locale;
}

/** Serves the toolbar's languages, and the packages' `locales` without a build of the packages. */
export const localeModules = (): Plugin => ({
  name: 'locale-modules',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^(virtual:locales$|@app\/(ui|tracker-kit)\/locales\/)/ },
    handler: (id) => `\0locale:${id}`,
  },
  load: {
    filter: { id: /^.locale:/ },
    handler: (id) => `export default ${JSON.stringify(contentOf(id.slice('\0locale:'.length)))};`,
  },
});
