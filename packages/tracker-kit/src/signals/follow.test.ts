import { expect, it } from 'vitest';
import { NOW, signalAt } from '../../test/example-signals.ts';
import { followSignals, type Signal } from './index.ts';

const mark = (marking_type: 'complete' | 'loss', signal_id = 's1') => ({ marking_type, signal_id });

function shown(signals: Signal[], seconds: number, ...marks: ReturnType<typeof mark>[]) {
  const one = followSignals(signals, marks, NOW + seconds * 1000);
  return (
    one && [one.signal.id, one.takesMark ? one.attempt : 'no mark', one.next?.id].join(' ').trim()
  );
}

it('shows a far signal, and gives it the mark only from a minute before its entry', () => {
  expect(shown([signalAt(1, 0)], -61)).toBe('s1 no mark');
  expect(shown([signalAt(1, 0)], -60)).toBe('s1 0');
  expect(shown([signalAt(1, 0)], -30, mark('complete'))).toBe('s1 no mark');
});

it('keeps a signal through its gales, and lets it go at a win or the last loss', () => {
  const signals = [signalAt(1, 0)];
  expect(shown(signals, 62, mark('loss'))).toBe('s1 1');
  expect(shown(signals, 62, mark('complete'))).toBeNull();
  expect(shown(signals, 122, mark('loss'), mark('loss'))).toBeNull();
});

it("waits for the trader's mark though the desk's result came first, but not for ever", () => {
  expect(shown([signalAt(1, 0, 'w')], 65)).toBe('s1 0');
  expect(shown([signalAt(1, 0, 'w')], 181)).toBeNull();
});

it('gives the mark to the trade that has just expired, and names the one that follows', () => {
  const signals = [signalAt(2, 60), signalAt(1, 0, '', { gales: 0 })];
  expect(shown(signals, 63)).toBe('s1 0 s2');
  expect(shown(signals, 63, mark('complete'))).toBe('s2 0');
  expect(shown(signals, 81)).toBe('s2 0');
});

it('says that a signal was withdrawn, and gives it no mark', () => {
  const withdrawal = { reason: 'News', at: '' };
  expect(shown([signalAt(1, 30, '', { withdrawal }), signalAt(2, 900)], 0)).toBe('s1 no mark');
  expect(shown([signalAt(1, 30, '', { withdrawal }), signalAt(2, 30)], 0)).toBe('s2 0');
});
