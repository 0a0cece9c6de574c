import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import cases from '../cases/tracker.json' with { type: 'json' };
import { anyDay, SEEDED } from '../test/arbitrary-days.ts';
import { dayOf, settingsOf } from '../test/example-days.ts';
import { markRefusal, replayDay, sumAmounts, toCents, type Mark } from './index.ts';

describe('worked days', () => {
  it.each(cases.days)('$name', ({ settings, marks, expect: expected }) => {
    expect(replayDay(settingsOf(settings), marks as Mark[])).toMatchObject(expected);
  });
});

describe('a day', () => {
  it('lists each session with its stakes, result and balance', () => {
    const rows = dayOf('llwxl').sessions.map((session) => [
      session.number,
      session.status,
      session.trades.map((trade) => trade.stake),
      session.result,
      session.balance_after,
    ]);
    expect(rows).toEqual([
      [1, 'completed', ['7.00', '15.75', '35.44'], '5.60', '1005.60'],
      [2, 'exited', [], '0.00', '1005.60'],
      [3, 'open', ['7.00'], '-7.00', '998.60'],
    ]);
  });

  it('refuses every mark once its slots are filled', () => {
    const full = dayOf('xxxxxxxxx');
    expect(markRefusal(full, 'exit')).toMatch(/already filled/);
    expect(() => dayOf('xxxxxxxxxw')).toThrow(/more marks/);
  });

  it('takes only an exit when the balance cannot cover the stake, even past the stop loss', () => {
    const day = dayOf('l', { mode_perc: '60', stop_loss: '10' });
    expect(day.warning).toBe('balance');
    expect(markRefusal(day, 'loss')).toMatch(/400\.00 cannot cover a stake of 1,350\.00/);
    expect(markRefusal(day, 'complete')).not.toBeNull();
    expect(markRefusal(day, 'exit')).toBeNull();
  });

  it('allows a stake of exactly the balance', () => {
    expect(dayOf('', { mode_perc: '100' }).warning).toBeNull();
  });

  it('never counts an exit as a breach', () => {
    expect(dayOf('llx', { stop_loss: '50' }).breaches).toBe(0);
  });

  it('keeps the ladder length it was saved with', () => {
    expect(replayDay({ ...settingsOf(), martingale_pattern: '2' }, []).ladder).toHaveLength(2);
  });

  it('stays exact where products pass 2^53', () => {
    const day = dayOf('w', {
      init_balance: '999999999.99',
      mode_perc: '99.99',
      broker_percent: '99.99',
      m_multiplier: '1',
      target: '1000000000',
    });
    expect(day).toMatchObject({
      lot_size: '999899999.99',
      profit: '999800009.99',
      current_balance: '1999800009.98',
    });
  });

  it.each([
    ['wwl', {}, 'Session 3 of 9: stake 2 of 6, 15.75, is due.'],
    ['ll', { stop_loss: '50' }, /^Stop: losing the next stake of 35\.44 would pass your stop loss/],
    ['lll', { stop_loss: '50' }, 'Stop: the day is at −58.19, past your stop loss of 50.00.'],
    ['l', { mode_perc: '60' }, /^Stop: your balance of 400\.00 cannot cover/],
    ['lw', { target: '10', m_multiplier: '4' }, /^Target reached: \+15\.40 .* Stop for today\.$/],
    ['wwwwwwwww', {}, 'Every session is filled. Target reached: the day ends at +50.40.'],
    ['lxxxxxxxxx', {}, /ends at −7\.00, 57\.00 short of the 50\.00 target\.$/],
  ])('says where it stands after %s', (letters, changes, message) => {
    expect(dayOf(letters, changes).session_message).toMatch(message);
  });
});

describe('any day inside the limits', () => {
  it('has the opening balance plus the result of each mark', () => {
    fc.assert(
      fc.property(anyDay, (day) => {
        // Worked out by another route: the stake shown before each mark, and schoolbook rounding.
        let balance = toCents(day.init_balance);
        day.marks.forEach((mark, index) => {
          const stake = toCents(replayDay(day, day.marks.slice(0, index)).next_stake!);
          const exact = stake * toCents(mark.broker_percent ?? day.broker_percent);
          if (mark.marking_type === 'loss') balance -= stake;
          if (mark.marking_type === 'complete') {
            balance += exact / 10_000n + (exact % 10_000n >= 5000n ? 1n : 0n);
          }
        });
        expect(toCents(day.current_balance)).toBe(balance);
        expect(balance).toBeGreaterThanOrEqual(0n);
      }),
      SEEDED,
    );
  });

  it('loses no cent between trades, sessions and the day', () => {
    fc.assert(
      fc.property(anyDay, (day) => {
        const trades = day.sessions.flatMap((session) => session.trades);
        expect(sumAmounts(trades.map((trade) => trade.result))).toBe(day.profit);
        expect(sumAmounts(day.sessions.map((session) => session.result))).toBe(day.profit);
        expect(sumAmounts([day.init_balance, day.profit])).toBe(day.current_balance);
        expect(trades.filter((trade) => trade.breach)).toHaveLength(day.breaches);
      }),
      SEEDED,
    );
  });

  it('needs the fewest first-stake wins that reach the target', () => {
    fc.assert(
      fc.property(anyDay, ({ gain_t, total_sessions, target_amount }) => {
        const [gain, target] = [toCents(gain_t), toCents(target_amount)];
        expect(gain * BigInt(total_sessions)).toBeGreaterThanOrEqual(target);
        expect(gain * BigInt(total_sessions - 1)).toBeLessThan(target);
      }),
      SEEDED,
    );
  });

  it('is restored by undoing a mark', () => {
    fc.assert(
      fc.property(anyDay, fc.constantFrom('complete', 'loss', 'exit'), (day, marking_type) => {
        fc.pre(markRefusal(day, marking_type) === null);
        const marked = replayDay(day, [...day.marks, { marking_type }]);
        expect(marked).not.toEqual(day);
        expect(replayDay(marked, marked.marks.slice(0, -1))).toEqual(day);
      }),
      SEEDED,
    );
  });
});
