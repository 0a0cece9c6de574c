import { describe, expect, it } from 'vitest';
import { EXAMPLE_INPUT } from '../test/example-days.ts';
import { checkSettings, MODES, SETTING_LABELS, type SettingName } from './index.ts';

describe('settings', () => {
  it('has the five modes', () => {
    expect(Object.entries(MODES).map(([name, mode]) => [name, ...Object.values(mode)])).toEqual([
      ['MODERATE', '0.7', '6'],
      ['CONSERVATIVE', '0.15', '8'],
      ['SAFE', '0.4', '6'],
      ['FAST', '1.2', '5'],
      ['RISK', '2.8', '4'],
    ]);
  });

  it('reads numbers and strings alike', () => {
    const numbers = { mode_perc: 0.7, init_balance: 1000, m_multiplier: 2.25, stop_loss: null };
    expect(checkSettings({ ...EXAMPLE_INPUT, ...numbers })).toEqual(checkSettings(EXAMPLE_INPUT));
  });

  it.each<[SettingName, object]>([
    ['mode', { mode: '' }],
    ['mode', { mode: 'constructor' }],
    ['target_type', { target_type: '€' }],
    ['mode_perc', { mode_perc: '0' }],
    ['mode_perc', { mode_perc: '100.01' }],
    ['init_balance', { init_balance: undefined }],
    ['init_balance', { init_balance: '-5' }],
    ['init_balance', { init_balance: '1000000000.01' }],
    ['init_balance', { init_balance: '9'.repeat(100_000) }],
    ['init_balance', { init_balance: 1e21 }],
    ['init_balance', { init_balance: '10\u00000' }],
    ['init_balance', { init_balance: '1000.001' }],
    ['init_balance', { init_balance: '0.5' }],
    ['target', { target: '0' }],
    ['target', { target: '100', target_type: '%' }],
    ['target', { target: '0.01', target_type: '%', init_balance: '10' }],
    ['target', { target: '5600.01' }],
    ['broker_percent', { broker_percent: '100' }],
    ['m_multiplier', { m_multiplier: '0.99' }],
    ['m_multiplier', { m_multiplier: '10.01' }],
    ['m_multiplier', { m_multiplier: '10', init_balance: '1000000000' }],
    ['stop_loss', { stop_loss: '0' }],
    ['stop_loss', { stop_loss: '.' }],
  ])('refuses a bad %s by name (%#)', (name, changes) => {
    expect(checkSettings({ ...EXAMPLE_INPUT, ...changes })).toEqual({
      ok: false,
      errors: { [name]: expect.stringContaining(SETTING_LABELS[name]) },
    });
  });

  it.each([
    { target: '5600' },
    { target: '99.99', target_type: '%' },
    { mode_perc: '100', broker_percent: '99.99', m_multiplier: '10' },
    { init_balance: '1000000000', stop_loss: '1000000000', m_multiplier: '1' },
    { init_balance: '1', target: '0.01', stop_loss: '0.01' },
  ])('accepts the limits themselves: %o', (changes) => {
    expect(checkSettings({ ...EXAMPLE_INPUT, ...changes }).ok).toBe(true);
  });
});
