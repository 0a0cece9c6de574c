import { expect, test } from 'vitest';
import { tabNamer } from './tab-names.ts';

test('whatever a translation says, each tab has a name of its own that Excel opens', () => {
  const long = 'Operações de todos os dias do período';
  const names = [
    'Days',
    'days',
    "'Won/lost [1]?'",
    long,
    long,
    'History',
    '?',
    `${'a'.repeat(30)}😀`,
  ];
  expect(names.map(tabNamer())).toEqual([
    'Days',
    'days 2',
    'Won lost  1',
    'Operações de todos os dias do p',
    'Operações de todos os dias do 2',
    'History 2',
    '2',
    'a'.repeat(30),
  ]);
});
