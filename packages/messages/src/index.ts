import compile from 'icu-minify/compile';
import { translator, type Translator } from './translator.ts';

export type { Catalogue, MessageArguments, Translator } from './translator.ts';

/**
 * Makes the function that words a folder's messages, which are ICU texts by key. Call it only as
 * the one export of a file named `messages.ts`: a build replaces such a file with its compiled form.
 * @param name Unique in the product. With a key it identifies a message.
 */
export function catalogue<const Texts extends Record<string, string>>(
  name: string,
  texts: Texts,
): Translator<Texts> {
  const compiled = Object.entries(texts).map(([key, text]) => [key, compile(text)]);
  return translator(name, Object.fromEntries(compiled));
}
