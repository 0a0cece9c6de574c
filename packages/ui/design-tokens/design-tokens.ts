import type { TokenSource, Variables } from './read-variables.ts';
import { colour, dimension, fontFamily, shadows } from './token-values.ts';
import type { Colour, Dimension, Shadow } from './token-values.ts';

export type Token = { $description: string } & (
  | { $type: 'color'; $value: Colour }
  | { $type: 'dimension'; $value: Dimension }
  | { $type: 'fontFamily'; $value: string }
  | { $type: 'shadow'; $value: Shadow[] }
);

/** Tokens by group, then by name. */
export type DesignTokens = Record<string, Record<string, Token>>;

type Entry = [group: string, name: string, token: Token];

/** A token's description is the variable to write in code. */
function entryOf(variable: string, css: string): Entry {
  const $description = `--so-${variable}`;
  const [group = '', ...rest] = variable.split('-');
  const name = rest.join('-');
  if (group === 'shadow')
    return [group, name, { $type: 'shadow', $value: shadows(css), $description }];
  if (group === 'font')
    return [group, name, { $type: 'fontFamily', $value: fontFamily(css), $description }];
  if (!/^[\d.]/.test(css))
    return ['color', variable, { $type: 'color', $value: colour(css), $description }];
  const token: Token = { $type: 'dimension', $value: dimension(css), $description };
  return group === 'radius' ? [group, name, token] : ['size', variable, token];
}

function touchEntryOf(variable: string, css: string): Entry {
  const [group, name, token] = entryOf(variable, css);
  return [`${group}-touch`, name, token];
}

/** Three plain tokens for each step, because a Figma variable cannot hold a `typography` one. */
function typeScale(utilities: Variables): Entry[] {
  return Object.entries(utilities).flatMap(([utility, size]) => {
    const step = /^text-(\w+)$/.exec(utility)?.[1];
    if (!step || size.startsWith('var(')) return [];
    const em = dimension(size).value;
    return Object.entries({
      'font-size': size,
      'line-height': utilities[`${utility}--line-height`] ?? '',
      'letter-spacing': utilities[`${utility}--letter-spacing`] ?? '0',
    }).map(([group, css]): Entry => [
      group,
      step,
      { $type: 'dimension', $value: dimension(css, em), $description: utility },
    ]);
  });
}

/** One theme's tokens. Both themes have the same names, so that each can be a mode in Figma. */
export function designTokens(source: TokenSource, theme: 'light' | 'dark'): DesignTokens {
  const variables = { ...source.light, ...source[theme], ...source.shared };
  const tokens: DesignTokens = {};
  for (const [group, name, token] of [
    ...Object.entries(variables).map((variable) => entryOf(...variable)),
    ...Object.entries(source.touch).map((variable) => touchEntryOf(...variable)),
    ...typeScale(source.utilities),
  ]) {
    (tokens[group] ??= {})[name] = token;
  }
  return tokens;
}
