import compile from 'icu-minify/compile';
import type { Texts } from './english.ts';

/** By icu-minify's number for each. */
const KINDS = ['', 'select', 'plural', 'selectordinal', 'number', 'date', 'time'];

/** A compiled message is a text, a `#` or a list of nodes, and a node's first item is a value's name. */
function placeholdersIn(message: unknown): string[] {
  if (!Array.isArray(message)) return [];
  return message.filter(Array.isArray).flatMap(([name, ...rest]: unknown[]) => {
    const [code, detail] = rest;
    if (code === undefined) return [`{${String(name)}}`];
    const kind = typeof code === 'number' && KINDS[code];
    if (!kind) return [`<${String(name)}>`, ...placeholdersIn(rest)];

    const head = `${String(name)}, ${kind}`;
    if (kind === 'number' || kind === 'date' || kind === 'time') {
      return [detail ? `{${head}, ${JSON.stringify(detail)}}` : `{${head}}`];
    }
    // Each language has its own plural forms, but a select's choices and a plural's `=0` are the code's.
    return Object.entries(detail as object).flatMap(([choice, text]) => [
      kind === 'select' || choice.startsWith('=') ? `{${head}, ${choice}}` : `{${head}}`,
      ...placeholdersIn(text),
    ]);
  });
}

function faultsOf(english: string, translation: string): string[] {
  if (!translation.trim()) return ['is empty'];
  let given: Set<string>;
  try {
    given = new Set(placeholdersIn(compile(translation)));
  } catch (error) {
    return [`does not compile (${(error as Error).message})`];
  }
  const wanted = new Set(placeholdersIn(compile(english)));
  return [
    ...[...wanted].filter((each) => !given.has(each)).map((each) => `lacks ${each}`),
    ...[...given]
      // A language may word one number apart: Portuguese rules put 0 with "one", but people do not.
      .filter((each) => !wanted.has(each) && !wanted.has(each.replace(/, =\d+}$/, '}')))
      .map((each) => `adds ${each}`),
  ];
}

/** The messages of `texts` that `others` does not have, each as `catalogue: key`. */
export function absentFrom(others: Texts, texts: Texts): string[] {
  return Object.entries(texts).flatMap(([name, byKey]) =>
    Object.keys(byKey)
      .filter((key) => !Object.hasOwn(others[name] ?? {}, key))
      .map((key) => `${name}: ${key}`),
  );
}

/**
 * The translations that do not compile, or whose values, tags or choices are not the English
 * text's. They are compared over the whole message, since a language may nest them another way.
 */
export function mismatches(english: Texts, translated: Texts): string[] {
  return Object.entries(english).flatMap(([name, byKey]) =>
    Object.entries(byKey).flatMap(([key, text]) => {
      const translation = translated[name]?.[key];
      if (translation === undefined) return [];
      return faultsOf(text, translation).map((fault) => `${name}: ${key} ${fault}`);
    }),
  );
}

/** The names that more than one catalogue has. One would be worded with the other's translations. */
export function repeatedNames(catalogues: readonly { name: string }[]): string[] {
  const names = catalogues.map(({ name }) => name);
  return names.filter((name, index) => names.indexOf(name) !== index);
}
