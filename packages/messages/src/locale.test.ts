import { expect, test } from 'vitest';
import { pseudoLocale } from '../pseudo.ts';
import { catalogue } from './index.ts';
import { currentLocale, ENGLISH, inLocale } from './locale.ts';
import { matchLocale } from './match-locale.ts';

const texts = {
  saved: 'Saved',
  waiting: '{count, plural, one {# change waits} other {# changes wait}}',
  today: 'Hi {name}. <link>Go</link>',
} as const;
const t = catalogue('example', texts);

const waiting = '{count, plural, one {# alteração} other {# alterações}}';
const portuguese = {
  code: 'pt-BR',
  messages: { example: catalogue('example', { waiting }).compiled },
};
const spanish = { code: 'es' };
const offered = [ENGLISH, portuguese, spanish];

test('a locale gives its words and its numbers, and English where it has no word', () => {
  expect(inLocale(portuguese, () => t('waiting', { count: 1200 }))).toBe('1.200 alterações');
  expect(inLocale(portuguese, () => t('saved'))).toBe('Saved');
});

test("one reader's language never outlasts their message, even one that throws", () => {
  expect(() => inLocale(portuguese, () => t('waiting', {} as never))).toThrow('count');
  expect(currentLocale()).toBe(ENGLISH);
});

test.each([
  [['pt-BR'], portuguese],
  [[' PT_br '], portuguese],
  [['pt'], portuguese],
  [['de', 'es', 'en'], spanish],
  [['es-MX'], { code: 'es', formats: 'es-MX' }],
  [['es-419'], { code: 'es', formats: 'es-419' }],
  [['es-ZZ'], { code: 'es', formats: 'es' }],
  [['en-IN', 'pt-BR'], ENGLISH],
  [['de', '', '*', 'x'.repeat(500)], undefined],
])('the tags %j find their language', (tags, locale) => {
  expect(matchLocale(tags, offered)).toEqual(locale);
});

test('the pseudo-language stretches words, and keeps values, counts and tags', () => {
  inLocale(pseudoLocale({ example: texts }), () => {
    expect(t('waiting', { count: 1 })).toBe('1 çĥàñğééé ŵàîţššš');
    expect(t.rich('today', { name: 'Lea', link: (text) => ({ text }) })).toEqual([
      'Ĥîî Lea. ',
      { text: 'Ğöö' },
    ]);
  });
});
