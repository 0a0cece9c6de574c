import { describe, expect, it } from 'vitest';
import { EXAMPLE_INPUT, settingsOf } from '../test/example-days.ts';
import { draftOf, editDraft, EMPTY_DRAFT, readDraft } from './index.ts';

describe('the plan form', () => {
  it('fills the percent when a mode is chosen, but not when it is chosen again', () => {
    const fast = editDraft(EMPTY_DRAFT, 'mode', 'FAST');
    expect(fast.mode_perc).toBe('1.2');
    expect(editDraft({ ...fast, mode_perc: '1' }, 'mode', 'FAST').mode_perc).toBe('1');
  });

  it('clears the target when its type changes', () => {
    expect(editDraft(EXAMPLE_INPUT, 'target_type', '%').target).toBe('');
  });

  it('shows each output as soon as its inputs are there', () => {
    const draft = { ...editDraft(EMPTY_DRAFT, 'mode', 'MODERATE'), init_balance: '1,000' };
    expect(readDraft(draft)).toMatchObject({
      settings: null,
      missing: ['target', 'broker_percent', 'm_multiplier'],
      lot_size: '7.00',
      gain_t: null,
      martingale_pattern: '6',
    });
    expect(readDraft({ ...draft, broker_percent: '80%' }).gain_t).toBe('5.60');
  });

  it('reads typed forms as it reads clean ones', () => {
    const typed = { ...EXAMPLE_INPUT, init_balance: '1 000', m_multiplier: '2,25' };
    expect(readDraft(typed).settings).toEqual(settingsOf());
    expect(readDraft(draftOf(settingsOf())).settings).toEqual(settingsOf());
  });

  it('does not take an unreadable stop loss for none', () => {
    expect(readDraft({ ...EXAMPLE_INPUT, stop_loss: '1.000' })).toMatchObject({
      settings: null,
      errors: { stop_loss: expect.stringMatching(/^StopLoss could be thousands/) },
    });
  });

  it('refuses a third percent digit rather than cut it', () => {
    expect(readDraft({ ...EXAMPLE_INPUT, broker_percent: '805' }).errors).toEqual({
      broker_percent: 'Broker % must be between 0.01 and 99.99.',
    });
  });
});
