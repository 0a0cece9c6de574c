import { readSettings, type SettingsInput } from '../check-settings.ts';
import { MODES } from '../modes.ts';
import { settingsIn, type DaySettings } from '../settings.ts';

const DEFAULT_PLAN: SettingsInput = {
  mode: 'MODERATE',
  mode_perc: MODES.MODERATE.mode_perc,
  target_type: '%',
  target: '2',
  broker_percent: '80',
  m_multiplier: '2.25',
};

/** Fits any balance from one cent up. */
const LAST_RESORT: SettingsInput = {
  ...DEFAULT_PLAN,
  mode_perc: '100',
  target_type: '$',
  target: '0.01',
  max_steps: 1,
};

const DEFAULT_BALANCE = '1000.00';

/**
 * The plan of a day that an import makes: the account's latest, unless it cannot be played on this balance.
 * @param balances The day opens at the first of these that a day can open at, which zero is not.
 */
export function borrowedPlan(
  latest: DaySettings | null,
  balances: readonly (string | null | undefined)[],
): DaySettings {
  const plans = [...(latest ? [settingsIn(latest)] : []), DEFAULT_PLAN, LAST_RESORT];
  for (const init_balance of [...balances, latest?.init_balance, DEFAULT_BALANCE]) {
    for (const plan of plans) {
      const read = readSettings({ ...plan, init_balance });
      if (read.ok) return read.settings;
    }
  }
  throw new RangeError('The default plan does not fit the default balance.');
}
