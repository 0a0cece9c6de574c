import type { AnyMark, DayChange } from '../src/index.ts';
import { recordedDayOf, timeOf, withChanges } from './example-days.ts';

/** Adds marks `m1`, `m2` and so on to the example plan, with a stop loss of 30. */
export function dayWith(...marks: AnyMark[]) {
  return withChanges(
    recordedDayOf('', { stop_loss: '30' }),
    ...marks.map((mark, index): DayChange => {
      return { type: 'add', mark: { id: `m${index + 1}`, at: timeOf(index + 1), ...mark } };
    }),
  );
}

/** A day with every kind of mark. */
export const busyDay = () =>
  dayWith(
    { marking_type: 'complete', asset: 'EUR/USD OTC', direction: 'up' },
    { marking_type: 'loss', stake: '10', asset: 'GBP/JPY', direction: 'down' },
    { marking_type: 'tie', broker_percent: '74' },
    { marking_type: 'loss', stake: '30' },
    { marking_type: 'exit' },
    { marking_type: 'cash', amount: '200' },
    { marking_type: 'closed', returned: '9.50', asset: 'BTC/USD' },
    { marking_type: 'cash', amount: '-50' },
  );
