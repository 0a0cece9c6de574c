import { expect, test } from 'vitest';
import { formatInstant, formatList } from './formats.ts';

test('one instant is a different day in Los Angeles, and says its zone when asked', () => {
  const instant = '2027-02-24T03:05:00Z';
  expect(formatInstant(instant, 'longDay', 'UTC')).toBe('24 February 2027');
  expect(formatInstant(instant, 'moment', 'America/Los_Angeles')).toBe('23 Feb 2027, 19:05');
  expect(formatInstant(instant, 'zonedMoment', 'America/Los_Angeles')).toBe(
    '23 February 2027 at 19:05 GMT-8',
  );
});

test('a list joins its last item with a word', () => {
  expect(formatList(['A', 'B', 'C'])).toBe('A, B and C');
});
