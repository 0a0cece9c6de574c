import { expect, it } from 'vitest';
import cases from '../../cases/record.json' with { type: 'json' };
import { withChanges } from '../../test/example-days.ts';
import type { DayChange } from '../index.ts';

it.each(cases.days)('$name', ({ settings, marks, expect: expected }) => {
  const adds = marks.map((mark): DayChange => ({ type: 'add', mark }));
  expect(withChanges(null, { type: 'plan', settings }, ...adds)).toMatchObject(expected);
  expect(withChanges(null, { type: 'plan', settings }, ...adds.toReversed())).toMatchObject(
    expected,
  );
});

it.each(cases.days.filter(({ settings }) => 'method' in settings))(
  'suggests the very stakes of "$name"',
  ({ settings, marks }) => {
    const adds = marks.map((mark): DayChange => ({ type: 'add', mark: { ...mark, stake: null } }));
    expect(withChanges(null, { type: 'plan', settings }, ...adds).marks).toMatchObject(
      marks.map(({ stake }) => ({ stake })),
    );
  },
);
