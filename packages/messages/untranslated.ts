// `npm run untranslated -- fr` prints the English that `locales/fr.json` lacks, in that file's shape.
import { existsSync, readFileSync } from 'node:fs';
import { englishTexts, type Texts } from './english.ts';

const [code] = process.argv.slice(2);
if (!code) throw new Error('Name a language, as in: npm run untranslated -- fr');

const file = new URL(`locales/${code}.json`, import.meta.url);
const translated: Texts = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};

const lacking = Object.entries(englishTexts())
  .map(
    ([name, texts]) =>
      [
        name,
        Object.entries(texts).filter(([key]) => translated[name]?.[key] === undefined),
      ] as const,
  )
  .filter(([, texts]) => texts.length > 0)
  .map(([name, texts]) => [name, Object.fromEntries(texts)]);
console.log(JSON.stringify(Object.fromEntries(lacking), null, 2));
