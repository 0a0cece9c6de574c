import { ENGLISH, setLocale, type Locale } from '@app/messages/locale';
import { DirectionProvider } from '@radix-ui/react-direction';
import { useInsertionEffect, type ReactElement, type ReactNode } from 'react';

export type { Locale };

export interface LocaleProviderProps {
  /** One of the package's `locales`, or your own, such as `{ code: 'en', direction: 'rtl' }`. */
  locale: Locale;
  /** Drawn anew, with fresh state, when the language changes. */
  children: ReactNode;
}

/**
 * Gives the components of both packages their words, their way with numbers and dates, and their
 * direction, and sets `lang` and `dir` on the page. A page has one, at its root. Without it they
 * are English.
 */
export function LocaleProvider({ locale, children }: LocaleProviderProps): ReactElement {
  const { code, formats, direction = 'ltr' } = locale;
  // Plain functions word things too, so no context would do, and the children draw before any effect.
  setLocale(locale);

  useInsertionEffect(() => {
    const root = document.documentElement;
    const before = { lang: root.lang, dir: root.dir };
    setLocale(locale);
    Object.assign(root, { lang: code, dir: direction });
    return () => {
      setLocale(ENGLISH);
      Object.assign(root, before);
    };
  }, [locale, code, direction]);

  return (
    <DirectionProvider key={formats ?? code} dir={direction}>
      {children}
    </DirectionProvider>
  );
}
