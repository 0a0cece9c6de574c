import {
  checkNumber,
  checkSettings,
  usesMultiplier,
  type NumberCheck,
  type NumericSetting,
  type SettingErrors,
} from './check-settings.ts';
import { isModeName, MODES } from './modes.ts';
import { fromCents } from './money.ts';
import { amountMessage, parseAmount } from './parse-amount.ts';
import { settingLabel } from './setting-labels.ts';
import {
  SETTING_NAMES,
  STAKING_NAMES,
  type DaySettings,
  type SettingName,
  type StakingName,
} from './settings.ts';
import { payoutOf, sizeDay } from './sizing.ts';
import { lotSize } from './staking/staking.ts';
import { toAsciiDigits } from './typed-digits.ts';

/** The inputs as they stand in the form, finished or not. In every language, numbers are in English writing. */
export type Draft = Record<SettingName, string> & Partial<Record<StakingName, string>>;

export const EMPTY_DRAFT: Readonly<Draft> = {
  mode: '',
  mode_perc: '',
  init_balance: '',
  target_type: '$',
  target: '',
  broker_percent: '',
  m_multiplier: '',
  stop_loss: '',
};

export interface DraftReading {
  /** The checked settings, once every input is right. */
  settings: DaySettings | null;
  errors: SettingErrors;
  /** Those of the eight inputs that the method needs, and that are still empty. */
  missing: SettingName[];
  /** Outputs that need only some of the inputs, so they can show early. Null until known. */
  lot_size: string | null;
  gain_t: string | null;
  martingale_pattern: string | null;
}

/** The inputs of a saved day, ready to be edited. */
export function draftOf(settings: DaySettings): Draft {
  const draft = { ...EMPTY_DRAFT };
  for (const name of [...SETTING_NAMES, ...STAKING_NAMES]) {
    if (settings[name] !== undefined) draft[name] = String(settings[name]);
  }
  return draft;
}

/** Sets one input. A mode brings its percent, and a new target type clears the target. */
export function editDraft(draft: Draft, name: SettingName | StakingName, value: string): Draft {
  if (draft[name] === value) return draft;
  if (name === 'mode' && isModeName(value)) {
    return { ...draft, mode: value, mode_perc: MODES[value].mode_perc };
  }
  if (name === 'target_type') return { ...draft, target_type: value, target: '' };
  return { ...draft, [name]: value };
}

/** Reads one typed number and holds it to that setting's limits. */
export function readTypedNumber(
  name: NumericSetting | 'stake_step',
  typed: string,
  targetType = '$',
): NumberCheck {
  const parsed = parseAmount(typed);
  if (parsed.ok) return checkNumber(name, parsed.value, targetType);
  if (parsed.reason === 'empty') return checkNumber(name, '');
  return { ok: false, reason: amountMessage(settingLabel(name), parsed.reason) };
}

/** Reads the form as typed, and works out as much of the day as its inputs allow. */
export function readDraft(draft: Draft): DraftReading {
  const values = {
    ...draft,
    max_steps: toAsciiDigits(draft.max_steps ?? '').trim(),
    wins_needed: toAsciiDigits(draft.wins_needed ?? '').trim(),
  };
  // A field that the method does not ask for is not on screen, so it cannot be wrong.
  const isAsked = (name: string): boolean => name !== 'm_multiplier' || usesMultiplier(values);
  const typingErrors: SettingErrors = {};
  for (const name of [...SETTING_NAMES, 'stake_step'] as const) {
    if (name === 'mode' || name === 'target_type') continue;
    const read = readTypedNumber(name, draft[name] ?? '', draft.target_type);
    values[name] = read.ok ? read.value : '';
    if (!read.ok && isAsked(name)) typingErrors[name] = read.reason;
  }

  const checked = checkSettings(values);
  const settings = checked.ok && Object.keys(typingErrors).length === 0 ? checked.settings : null;
  const { init_balance, mode_perc, broker_percent, mode, method, stake_step } = values;
  const lot =
    init_balance && mode_perc ? lotSize(init_balance, mode_perc, stake_step || undefined) : null;
  const gainsAtOnce = method !== 'soros' && method !== 'masaniello';
  const earlyGain =
    gainsAtOnce && lot !== null && broker_percent ? fromCents(payoutOf(lot, broker_percent)) : null;
  const errors = { ...(checked.ok ? {} : checked.errors), ...typingErrors };
  const ownSteps = values.max_steps && !errors.max_steps ? String(Number(values.max_steps)) : null;
  return {
    settings,
    errors,
    missing: SETTING_NAMES.filter(
      (name) => name !== 'stop_loss' && isAsked(name) && draft[name].trim() === '',
    ),
    lot_size: lot === null ? null : fromCents(lot),
    gain_t: settings ? sizeDay(settings).gain_t : earlyGain,
    martingale_pattern: ownSteps ?? (isModeName(mode) ? MODES[mode].martingale_pattern : null),
  };
}
