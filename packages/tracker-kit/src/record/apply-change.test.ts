import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDay, anySettings, SEEDED } from '../../test/arbitrary-days.ts';
import { EXAMPLE_INPUT, recordedDayOf, timeOf, withChanges } from '../../test/example-days.ts';
import { MAX_MARKS } from '../day.ts';
import {
  applyChange,
  entriesOf,
  fromCents,
  MARK_TYPES,
  pinMarks,
  replayDay,
  stampAfter,
  sumAmounts,
  wordFault,
  type DayChange,
  type DayLog,
  type MarkInput,
} from '../index.ts';

const add = (mark: MarkInput): DayChange => ({
  type: 'add',
  mark: { id: 'new', at: timeOf(20), marking_type: 'loss', ...mark },
});
const plan = (changes: object, at?: string): DayChange => ({
  type: 'plan',
  settings: { ...EXAMPLE_INPUT, ...changes },
  at,
});
const refusalOf = (log: DayLog | null, change: DayChange) => {
  const outcome = applyChange(log, change);
  return outcome.ok ? 'applied' : wordFault(outcome.fault);
};
const stakesOf = (log: DayLog) => log.marks.map((mark) => mark.stake);

describe('a correction', () => {
  it("leaves every other trade's money as it was", () => {
    const edit: DayChange = { type: 'edit', mark_id: 'm1', fields: { marking_type: 'complete' } };
    const day = withChanges(recordedDayOf('llw'), edit);
    expect(stakesOf(day)).toEqual(['7.00', '15.75', '35.44']);
    expect(day).toMatchObject({ profit: '18.20', session_statuses: ['completed', 'completed'] });
    expect(stakesOf(withChanges(day, { type: 'remove', mark_id: 'm2' }))).toEqual([
      '7.00',
      '35.44',
    ]);
  });

  it('gives a forgotten trade the stake that was due at its time', () => {
    const day = withChanges(recordedDayOf('lw'), add({ at: '2026-05-18T07:01:00-03:00' }));
    expect(day.marks[1]).toMatchObject({ at: '2026-05-18T07:01:00-03:00', stake: '15.75' });
  });

  it('clears a field that is set to null, and drops those that the new type does not have', () => {
    const closed = withChanges(
      recordedDayOf(),
      add({ marking_type: 'closed', returned: 2.1, asset: ' EUR/USD   OTC ', direction: 'up' }),
    );
    const fields = { marking_type: 'tie', direction: null };
    expect(withChanges(closed, { type: 'edit', mark_id: 'new', fields }).marks).toEqual([
      {
        id: 'new',
        at: timeOf(20),
        marking_type: 'tie',
        stake: '7.00',
        broker_percent: '80.00',
        asset: 'EUR/USD OTC',
      },
    ]);
  });
});

describe('a change of plan', () => {
  it('lets the open session finish under its old method, and starts the next under the new', () => {
    const changed = withChanges(recordedDayOf('ll'), plan({ mode_perc: '2', max_steps: 1 }));
    expect(changed).toMatchObject({ lot_size: '20.00', next_stake: '35.44', session_statuses: [] });
    expect(changed.session_message).toContain('stake 3 of 6');
    expect(withChanges(changed, add({ marking_type: 'complete' })).next_stake).toBe('20.00');
  });

  it('changes no earlier breach, and guards the very next stake', () => {
    const tighter = withChanges(recordedDayOf('lll'), plan({ stop_loss: '10' }));
    expect(tighter).toMatchObject({ breaches: 0, warning: 'stop_loss' });
    const lifted = withChanges(recordedDayOf('lll', { stop_loss: '10' }), plan({}));
    expect(lifted).toMatchObject({ breaches: 2, warning: null });
  });

  it('moves the opening balance of the whole day', () => {
    const day = withChanges(recordedDayOf('wl'), plan({ init_balance: '2000' }));
    expect(entriesOf(day).map((entry) => entry.balance_after)).toEqual(['2005.60', '1998.60']);
  });

  it('that arrives late counts only until the newer one', () => {
    const day = withChanges(
      recordedDayOf(),
      plan({ broker_percent: '90' }, timeOf(10)),
      plan({ broker_percent: '70', init_balance: '500' }, timeOf(5)),
      ...[1, 5, 10].map((at) => add({ id: `at-${at}`, at: timeOf(at), marking_type: 'tie' })),
    );
    expect(day.marks.map((mark) => mark.broker_percent)).toEqual(['80.00', '70.00', '90.00']);
    expect(day).toMatchObject({ broker_percent: '90.00', init_balance: '500.00' });
  });

  it('is followed by the next press, whatever the clock says', () => {
    const day = withChanges(recordedDayOf('l'), plan({ mode_perc: '2' }, timeOf(9)));
    expect(stampAfter(day, 0)).toBe(timeOf(9));
    expect(stampAfter(recordedDayOf('l'), 0)).toBe('2026-05-18T10:00:00.001Z');
  });
});

describe('what cannot be recorded', () => {
  it.each<[MarkInput, string]>([
    [{ stake: '0' }, 'Stake must be between 0.01 and 10,000,000,000.'],
    [{ stake: '7,5' }, 'Stake must be a plain number, such as 12.50.'],
    [{ broker_percent: '80.001' }, 'Broker % can have at most 2 decimals.'],
    [{ marking_type: 'closed' }, 'Returned is required.'],
    [{ marking_type: 'cash', amount: '-0' }, 'Amount cannot be 0.'],
    [{ marking_type: 'won' }, expect.stringMatching(/^marking_type must be one of/)],
    [{ at: null }, 'Time is required.'],
    [{ at: '2026-02-30T10:00:00Z' }, expect.stringMatching(/^Time must be an ISO instant/)],
    [{ at: '2026-05-18T10:00:00' }, expect.stringMatching(/^Time must be an ISO instant/)],
    [{ id: 'x'.repeat(65) }, 'The id can have at most 64 characters.'],
    [{ id: 'm1' }, 'The day already holds another mark with this id.'],
    [{ asset: 'EUR\0' }, 'Asset holds a character that is not allowed.'],
    [{ direction: 'call' }, 'Direction must be one of up, down.'],
  ])('is refused with its cause: %o', (mark, message) => {
    expect(refusalOf(recordedDayOf('l'), add(mark))).toEqual(message);
  });

  it('includes a mark past the 8,000th', () => {
    const day = recordedDayOf('t');
    const marks = Array.from({ length: MAX_MARKS }, (_, id) => ({ ...day.marks[0]!, id: `${id}` }));
    expect(refusalOf({ ...day, marks }, add({}))).toBe('A day holds at most 8,000 marks.');
  });

  it('includes a note typed over a text that has since changed', () => {
    const day = withChanges(recordedDayOf(), { type: 'note', note: 'From the phone' });
    expect(refusalOf(day, { type: 'note', note: 'Mine', replaces: '' })).toMatch(/another device/);
    expect(refusalOf(day, { type: 'note', note: 'Mine', replaces: day.note })).toBe('applied');
  });

  it('never includes a trade that only the plan objects to', () => {
    const day = withChanges(recordedDayOf('xxxxxxxxx', { stop_loss: '5' }), add({ stake: '5000' }));
    expect(day).toMatchObject({ current_balance: '-4000.00', breaches: 1, warning: 'balance' });
  });
});

const cents = (min: bigint, max: bigint) => fc.bigInt({ min, max }).map(fromCents);
const anyFields = fc.record({
  at: fc.integer({ min: 1, max: 12 }).map(timeOf),
  marking_type: fc.constantFrom(...MARK_TYPES),
  stake: cents(1n, 50_000n),
  broker_percent: cents(1n, 9999n),
  returned: cents(0n, 90_000n),
  amount: fc.oneof(cents(1n, 50_000n), cents(-50_000n, -1n)),
});
const anyStep = fc.tuple(
  fc.constantFrom(...'abcdefgh'.split('')),
  fc.option(anyFields, { freq: 4 }),
);

describe('any day', () => {
  it('ends the same after any adds, edits and removals as its final marks entered cleanly', () => {
    fc.assert(
      fc.property(anySettings, fc.array(anyStep, { maxLength: 40 }), (settings, steps) => {
        const final = new Map<string, MarkInput>();
        const changes = steps.flatMap(([id, fields]): DayChange[] => {
          if (!fields) return final.delete(id) ? [{ type: 'remove', mark_id: id }] : [];
          const isEdit = final.has(id);
          final.set(id, { id, ...fields });
          return [isEdit ? { type: 'edit', mark_id: id, fields } : add({ id, ...fields })];
        });
        const inOrder = [...final.values()].sort((a, b) =>
          `${a.at}${a.id}`.localeCompare(`${b.at}${b.id}`),
        );
        const day = withChanges(null, { type: 'plan', settings }, ...changes);
        expect(day).toEqual(withChanges(null, { type: 'plan', settings }, ...inOrder.map(add)));
        expect(day.marks.map(({ id }) => id)).toEqual(inOrder.map(({ id }) => id));

        const cash = day.marks.flatMap((mark) => mark.amount ?? []);
        expect(sumAmounts(entriesOf(day).map(({ result }) => result))).toBe(day.profit);
        expect(sumAmounts([day.init_balance, day.profit, ...cash])).toBe(day.current_balance);
      }),
      SEEDED,
    );
  });

  it('reads the same to the cent once its marks have their own stakes', () => {
    fc.assert(
      fc.property(anyDay, (day) => {
        const pinned = replayDay(day, pinMarks(day, day.marks));
        expect({ ...pinned, marks: [] }).toEqual({ ...day, marks: [] });
      }),
      SEEDED,
    );
  });
});

it('orders marks by all of their time, where a clock is finer than a millisecond', () => {
  const first = add({ id: 'b', at: '2026-05-18T12:00:00.00015+02:00' });
  const second = add({ id: 'a', at: '2026-05-18T10:00:00.000900Z' });
  for (const changes of [
    [first, second],
    [second, first],
  ]) {
    const { marks } = withChanges(recordedDayOf(''), ...changes);
    expect(marks.map(({ id }) => id)).toEqual(['b', 'a']);
  }
});
