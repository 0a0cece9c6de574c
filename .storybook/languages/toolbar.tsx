import type { Decorator, Preview } from '@storybook/react-vite';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import LOCALES from 'virtual:locales';
import { LocaleProvider, type Locale } from '../../packages/ui/src/text/locale-provider.tsx';

function nameOf(code: string): string {
  if (code === 'en-XA') return 'Pseudo-language';
  return new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
}

const CODES = ['en', ...LOCALES.map(({ code }) => code)];

export const languageTypes: Preview['globalTypes'] = {
  locale: {
    description: 'Language',
    toolbar: {
      icon: 'globe',
      dynamicTitle: true,
      items: CODES.map((code) => ({ value: code, title: nameOf(code), right: code })),
    },
  },
  direction: {
    description: 'Direction',
    toolbar: {
      dynamicTitle: true,
      items: [
        { value: 'ltr', title: 'Left to right', icon: 'arrowright' },
        { value: 'rtl', title: 'Right to left', icon: 'arrowleft' },
      ],
    },
  },
};

export const languageGlobals = { locale: 'en', direction: 'ltr' };

interface ChosenProps {
  code: string;
  direction: Locale['direction'];
  children: ReactNode;
}

export function Chosen({ code, direction, children }: ChosenProps): ReactElement {
  const locale = useMemo(
    () => ({ ...LOCALES.find((each) => each.code === code), code, direction }),
    [code, direction],
  );
  return <LocaleProvider locale={locale}>{children}</LocaleProvider>;
}

/** English from left to right gets no provider, so that every story shows it needs none. */
export const withLanguage: Decorator = (
  Story,
  { globals: { locale = 'en', direction = 'ltr' } },
) =>
  locale === 'en' && direction === 'ltr' ? (
    <Story />
  ) : (
    <Chosen code={locale} direction={direction}>
      <Story />
    </Chosen>
  );
