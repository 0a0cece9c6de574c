import { applyChange, checkSettings, deriveDay, replayDay, wordFault } from '../src/index.ts';
import type { DayChange, DayLog, Mark, SettingsInput } from '../src/index.ts';

export const EXAMPLE_INPUT = {
  mode: 'MODERATE',
  mode_perc: '0.7',
  init_balance: '1000',
  target_type: '$',
  target: '50',
  broker_percent: '80',
  m_multiplier: '2.25',
  stop_loss: '',
};

export function settingsOf(changes: SettingsInput = {}) {
  const checked = checkSettings({ ...EXAMPLE_INPUT, ...changes });
  if (!checked.ok) throw new Error(JSON.stringify(checked.errors));
  return checked.settings;
}

/** Marks written as letters: `w` won, `l` lost, `x` exited. */
export function marksOf(letters: string): Mark[] {
  return letters.split('').map((letter) => ({
    marking_type: letter === 'w' ? 'complete' : letter === 'l' ? 'loss' : 'exit',
  }));
}

export function dayOf(letters = '', changes: SettingsInput = {}) {
  return replayDay(settingsOf(changes), marksOf(letters));
}

const TYPES = { w: 'complete', l: 'loss', x: 'exit', t: 'tie' } as const;

/** Applies changes in order, and throws at a refusal. */
export function withChanges(start: DayLog | null, ...changes: DayChange[]) {
  const log = changes.reduce((before, change) => {
    const outcome = applyChange(before, change);
    if (!outcome.ok) throw new Error(wordFault(outcome.fault));
    return outcome.log;
  }, start);
  return deriveDay(log!);
}

/** The time of the example day's mark number `position`: two minutes after the one before. */
export const timeOf = (position: number) =>
  new Date(Date.UTC(2026, 4, 18, 10, 2 * (position - 1))).toISOString();

/** A day as it is stored, with marks `m1`, `m2` and so on. The letter `t` is a tie. */
export function recordedDayOf(letters = '', changes: SettingsInput = {}) {
  return withChanges(
    null,
    { type: 'plan', settings: { ...EXAMPLE_INPUT, ...changes } },
    ...letters.split('').map((letter, index): DayChange => {
      const marking_type = TYPES[letter as keyof typeof TYPES];
      return { type: 'add', mark: { id: `m${index + 1}`, at: timeOf(index + 1), marking_type } };
    }),
  );
}
