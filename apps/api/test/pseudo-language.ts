import { englishTexts } from '../../../packages/messages/english.ts';
import { pseudoLocale } from '../../../packages/messages/pseudo.ts';
import { addLocale } from '../src/platform/runtime/languages.ts';

const locale = pseudoLocale(englishTexts());
addLocale(locale);

/** Every server in a process that imports this also writes the pseudo-language. */
export const PSEUDO = locale.code;
