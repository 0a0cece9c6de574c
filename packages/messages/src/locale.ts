/** A language, and how its reader writes. */
export interface Locale {
  /** The language's tag, such as `pt-BR`. */
  code: string;
  /** The tag by which numbers and dates are written, where it is not `code`: `es-MX` for `es`. */
  formats?: string;
  /** Left out, it is `ltr`. */
  direction?: 'ltr' | 'rtl';
  /** Compiled texts by catalogue and key. One that is missing stays English. */
  messages?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
}

export const ENGLISH: Locale = { code: 'en' };

// Each package carries its own copy of this module, and all of them must speak one language.
const CURRENT = /* @__PURE__ */ Symbol.for('so-tracker.locale');
const shared = globalThis as { [CURRENT]?: Locale };

export function currentLocale(): Locale {
  return shared[CURRENT] ?? ENGLISH;
}

/** For a page, which has one reader. A server has many, and uses `inLocale`. */
export function setLocale(locale: Locale): void {
  shared[CURRENT] = locale;
}

/** Runs `write` in a locale. It must not be async: what follows an `await` is outside it. */
export function inLocale<Written>(locale: Locale, write: () => Written): Written {
  const before = currentLocale();
  setLocale(locale);
  try {
    return write();
  } finally {
    setLocale(before);
  }
}

/** What Intl is given for the current reader. */
export function formatsTag(): string {
  const { code, formats } = currentLocale();
  return formats ?? code;
}
