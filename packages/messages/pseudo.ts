import compile from 'icu-minify/compile';
import type { Texts } from './english.ts';
import type { Locale } from './src/locale.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const MARKED = 'àƀçðéƒğĥîĵķłɱñöþǫřšţûṽŵẋýžÀƁÇÐÉƑĞĤÎĴĶŁṀÑÖÞǪŘŠŢÛṼŴẊÝŽ';

const mark = (word: string): string =>
  word.replace(/./g, (letter) => MARKED.charAt(PLAIN.indexOf(letter)));

/** Each word grows by about a third, as it may in Portuguese or Spanish. */
const stretch = (text: string): string =>
  text.replace(/[a-z]+/gi, (word) =>
    mark(word + word.slice(-1).repeat(Math.round(word.length / 3))),
  );

/** A compiled message is a text or a list of nodes, and a node's first item is a value's name. */
function reword(message: unknown): unknown {
  if (typeof message === 'string') return stretch(message);
  return Array.isArray(message) ? message.map(rewordNode) : message;
}

const CHOICES = [1, 2, 3];

function rewordNode(node: unknown): unknown {
  if (!Array.isArray(node)) return reword(node);
  const [name, kind, branches] = node as [string, unknown, object];
  if (typeof kind !== 'number' || kind === 0) return [name, ...node.slice(1).map(rewordNode)];
  if (!CHOICES.includes(kind)) return node;
  return [
    name,
    kind,
    Object.fromEntries(Object.entries(branches).map(([choice, text]) => [choice, reword(text)])),
  ];
}

/** English with long words and no plain letter, which shows up text that is in no catalogue or has no room. */
export function pseudoLocale(english: Texts): Locale {
  const messages = Object.entries(english).map(([name, texts]) => [
    name,
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, reword(compile(text))])),
  ]);
  return { code: 'en-XA', messages: Object.fromEntries(messages) };
}
