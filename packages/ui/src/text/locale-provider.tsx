import { ENGLISH, setLocale, type Locale } from '@app/messages/locale';
import { DirectionProvider } from '@radix-ui/react-direction';
import { useInsertionEffect, type ReactElement, type ReactNode } from 'react';

export type { Locale };

export interface LocaleProviderProps {
  /** One of the package's `locales`, or your own, such as `{ code: 'en', direction: 'rtl' }`. */
  locale: Locale;
  /** Drawn anew, with fresh state, when the language or the direction changes. */
  children: ReactNode;
}

/** A page with several React roots has a provider in each, and is English only once all have gone. */
const mounted: Locale[] = [];
let pageBefore: { lang: string; dir: string } | undefined;

function applyLatest(): void {
  const root = document.documentElement;
  const locale = mounted.at(-1);
  pageBefore ??= { lang: root.lang, dir: root.dir };
  setLocale(locale ?? ENGLISH);
  Object.assign(root, locale ? { lang: locale.code, dir: locale.direction ?? 'ltr' } : pageBefore);
  if (!locale) pageBefore = undefined;
}

/**
 * Gives the components of both packages their words, their way with numbers and dates, and their
 * direction, and sets `lang` and `dir` on the page. A page has one language, so put it at the root.
 * Without it they are English.
 */
export function LocaleProvider({ locale, children }: LocaleProviderProps): ReactElement {
  const { code, formats, direction = 'ltr' } = locale;
  // Plain functions word things too, so no context would do, and the children draw before any effect.
  setLocale(locale);

  useInsertionEffect(() => {
    mounted.push(locale);
    applyLatest();
    return () => {
      mounted.splice(mounted.indexOf(locale), 1);
      applyLatest();
    };
  }, [locale]);

  return (
    <DirectionProvider key={`${code} ${formats} ${direction}`} dir={direction}>
      {children}
    </DirectionProvider>
  );
}
