import { readFileSync } from 'node:fs';
import { parse, Rule, type Container } from 'postcss';

/** Values by name, without the leading `--so-` or `--`. */
export type Variables = Record<string, string>;

export interface TokenSource {
  light: Variables;
  dark: Variables;
  /** The same in both themes. */
  shared: Variables;
  /** What replaces a shared value on a phone or a touch screen. */
  touch: Variables;
  /** The Tailwind theme, which holds the type scale. */
  utilities: Variables;
}

const SELECTORS: Record<string, keyof TokenSource> = {
  ':root,.light': 'light',
  '.dark': 'dark',
  ':root': 'shared',
};

function placeOf(block: Container | undefined): keyof TokenSource {
  if (!(block instanceof Rule)) return 'utilities';
  const place = block.parent?.type === 'atrule' ? 'touch' : SELECTORS[block.selectors.join()];
  if (!place) throw new Error(`The design tokens have no place for "${block.selector}".`);
  return place;
}

/** Every variable that the package's stylesheets declare. */
export function readVariables(): TokenSource {
  const source: TokenSource = { light: {}, dark: {}, shared: {}, touch: {}, utilities: {} };
  for (const path of ['../src/tokens/tokens.css', '../src/theme.css']) {
    const css = readFileSync(new URL(path, import.meta.url), 'utf8');
    parse(css).walkDecls(/^--/, ({ parent, prop, value }) => {
      source[placeOf(parent)][prop.replace(/^--(so-)?/, '')] = value;
    });
  }
  return source;
}
