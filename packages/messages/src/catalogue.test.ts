import { expect, test } from 'vitest';
import { catalogue } from './index.ts';

const t = catalogue('example', {
  plain: "Don't record",
  greeting: 'Hello, {name}.',
  waiting: '{count, plural, one {# change waits} other {# changes wait}}',
  today: 'This is {day}. <link>Go to today</link>',
});

test('a message takes its values, and counts in words', () => {
  expect(t('plain')).toBe("Don't record");
  expect(t('waiting', { count: 1 })).toBe('1 change waits');
  expect(t('waiting', { count: 1200 })).toBe('1,200 changes wait');
});

test("a user's text in a value stays text", () => {
  expect(t('greeting', { name: "<b>{name}</b> '" })).toBe("Hello, <b>{name}</b> '.");
});

test('a tag is drawn by its function', () => {
  expect(t.rich('today', { day: 'Monday', link: (text) => ({ text }) })).toEqual([
    'This is Monday. ',
    { text: 'Go to today' },
  ]);
});

test('a wrong key or a missing value does not compile', () => {
  // @ts-expect-error There is no such message.
  expect(t('nothing')).toBe('nothing');
  // @ts-expect-error The count must be a number.
  expect(() => t('waiting', { count: 'one' })).toThrow();
  // @ts-expect-error The name is missing.
  t('greeting', { name: undefined });
});
