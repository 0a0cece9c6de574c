import { describe, expect, test } from 'vitest';
import { absentFrom, mismatches, repeatedNames } from '../mismatches.ts';

const compare = (english: string, translation: string): string[] =>
  mismatches({ day: { note: english } }, { day: { note: translation } });

const DAYS = '{n, plural, one {# day} other {# days}}';
const WAY = '{way, select, up {Up} other {Down}}';

describe('a translation is reported', () => {
  test.each([
    ['a lost value', 'Stake {stake}', 'Entrada', ['lacks {stake}']],
    ['a renamed value', 'Stake {stake}', 'Entrada {monto}', ['lacks {stake}', 'adds {monto}']],
    ['a value that an apostrophe quotes', 'The {asset}', "L'{asset}", ['lacks {asset}']],
    ['another kind', '{n, number}', '{n}', ['lacks {n, number}', 'adds {n}']],
    [
      'another style',
      '{n, number, percent}',
      '{n, number}',
      ['lacks {n, number, "percent"}', 'adds {n, number}'],
    ],
    ['a plural made plain', DAYS, '{n} días', ['lacks {n, plural}', 'adds {n}']],
    [
      'a lost exact count',
      '{n, plural, =0 {None} other {#}}',
      '{n, plural, other {#}}',
      ['lacks {n, plural, =0}'],
    ],
    [
      'a translated choice',
      WAY,
      '{way, select, sube {Sube} other {Baja}}',
      ['lacks {way, select, up}', 'adds {way, select, sube}'],
    ],
    [
      'a value lost in a choice',
      '{way, select, other {At {time}}}',
      '{way, select, other {Ya}}',
      ['lacks {time}'],
    ],
    ['a lost tag', '<link>Ask</link>', 'Pregunta', ['lacks <link>']],
    ['a value lost in a tag', '<b>{cost}</b>', '<b>mucho</b>', ['lacks {cost}']],
    ['no text', 'Save', ' ', ['is empty']],
    ['an open brace', '{n}', '{n', ['does not compile (EXPECT_ARGUMENT_CLOSING_BRACE)']],
    [
      'a plural with no other',
      DAYS,
      '{n, plural, one {# día}}',
      ['does not compile (MISSING_OTHER_CLAUSE)'],
    ],
  ])('for %s', (_, english, translation, faults) => {
    expect(compare(english, translation)).toEqual(faults.map((fault) => `day: note ${fault}`));
  });
});

test('a translation may reorder values, and have its own plural forms', () => {
  const polish = '{n, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}';
  expect(compare(`{plan}: ${DAYS}`, `${polish} ({plan})`)).toEqual([]);
  expect(compare(DAYS, '{n, plural, =0 {# dias} one {# dia} other {# dias}}')).toEqual([]);
});

test('a message is absent when its key or its whole catalogue is', () => {
  const texts = { day: { save: 'Save', undo: 'Undo' }, plan: { save: 'Save' } };
  expect(absentFrom({ day: { save: 'Guardar' } }, texts)).toEqual(['day: undo', 'plan: save']);
});

test('a name that two catalogues share is reported', () => {
  expect(repeatedNames([{ name: 'day' }, { name: 'plan' }, { name: 'day' }])).toEqual(['day']);
});
