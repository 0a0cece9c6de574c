// A build replaces this module with its result, so that no server reads or parses these files.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import compile from 'icu-minify/compile';
import type { Locale } from './locale.ts';

const FOLDER = new URL('../locales/', import.meta.url);

function read(file: string): Locale {
  const code = basename(file, '.json');
  const catalogues: Record<string, Record<string, string>> = JSON.parse(
    readFileSync(new URL(file, FOLDER), 'utf8'),
  );
  const compiled = Object.entries(catalogues).map(([name, texts]) => [
    name,
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, compile(text)])),
  ]);
  return { code, direction: directionOf(code), messages: Object.fromEntries(compiled) };
}

const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Nkoo', 'Rohg', 'Syrc', 'Thaa']);

function directionOf(code: string): Locale['direction'] {
  return RIGHT_TO_LEFT.has(new Intl.Locale(code).maximize().script ?? '') ? 'rtl' : 'ltr';
}

/** Every language but English: one for each file in `locales`. */
export const TRANSLATIONS: readonly Locale[] = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.json'))
  .map(read);
