import { checkSettings, replayDay } from '../src/index.ts';
import type { Mark, SettingsInput } from '../src/index.ts';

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
