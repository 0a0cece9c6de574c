import { englishTexts } from '../../../packages/messages/english.ts';
import { pseudoLocale } from '../../../packages/messages/pseudo.ts';
import { addLocale } from '../src/platform/runtime/languages.ts';

const locale = pseudoLocale(englishTexts());
addLocale(locale);

/** Every server in a process that imports this also writes the pseudo-language. */
export const PSEUDO = locale.code;

/** Addresses, links, ids, codes such as USD, and the names of fields: the same in every language. */
const NOT_WORDS = /\S*[@/_\d]\S*|\b[A-Z]{2,}\b/g;

/** The plain words in what should be all pseudo-language, but for what people typed. */
export function englishIn(text: string, typed: readonly string[] = []): string[] {
  const rest = typed
    .toSorted((a, b) => b.length - a.length)
    .reduce((left, part) => left.replaceAll(part, ' '), text);
  return rest.replace(NOT_WORDS, ' ').match(/[a-z]{2,}/gi) ?? [];
}
