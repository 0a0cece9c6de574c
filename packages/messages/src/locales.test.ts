import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cataloguesIn, SOURCE_FOLDERS, type Texts } from '../english.ts';
import { absentFrom, mismatches, repeatedNames } from '../mismatches.ts';
import { productSources, unusedMessages } from '../unused.ts';

const FOLDER = new URL('../locales/', import.meta.url);
const catalogues = cataloguesIn(...SOURCE_FOLDERS);
const english: Texts = Object.fromEntries(catalogues.map(({ name, texts }) => [name, texts]));

describe('the English', () => {
  test('gives each catalogue its own name', () => {
    expect(repeatedNames(catalogues)).toEqual([]);
  });

  test('has no message that the product never uses', () => {
    expect(unusedMessages(catalogues, productSources())).toEqual([]);
  }, 60_000);
});

describe.each(readdirSync(FOLDER).filter((file) => file.endsWith('.json')))('%s', (file) => {
  const translated: Texts = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));

  test('has every message', () => {
    const advice = `npm run untranslated -- ${file.replace('.json', '')} prints their English`;
    expect(absentFrom(translated, english), advice).toEqual([]);
  });

  test('has no message that the English lacks', () => {
    expect(absentFrom(english, translated)).toEqual([]);
  });

  test('compiles, with the placeholders of the English', () => {
    expect(mismatches(english, translated)).toEqual([]);
  });
});
