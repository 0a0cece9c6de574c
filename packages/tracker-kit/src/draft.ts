import {
  checkNumber,
  checkSettings,
  type NumberCheck,
  type NumericSetting,
  type SettingErrors,
} from './check-settings.ts';
import { isModeName, MODES } from './modes.ts';
import { fromCents } from './money.ts';
import { amountMessage, parseAmount } from './parse-amount.ts';
import { SETTING_LABELS, SETTING_NAMES, type DaySettings, type SettingName } from './settings.ts';
import { lotSize, payoutOf } from './sizing.ts';

/** The eight inputs as they stand in the form, finished or not. */
export type Draft = Record<SettingName, string>;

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
  /** Required inputs that are still empty. */
  missing: SettingName[];
  /** Outputs that need only some of the inputs, so they can show early. Null until known. */
  lot_size: string | null;
  gain_t: string | null;
  martingale_pattern: string | null;
}

/** The inputs of a saved day, ready to be edited. */
export function draftOf(settings: DaySettings): Draft {
  const draft = { ...EMPTY_DRAFT };
  for (const name of SETTING_NAMES) draft[name] = settings[name];
  return draft;
}

/** Sets one input. A mode brings its percent, and a new target type clears the target. */
export function editDraft(draft: Draft, name: SettingName, value: string): Draft {
  if (draft[name] === value) return draft;
  if (name === 'mode' && isModeName(value)) {
    return { ...draft, mode: value, mode_perc: MODES[value].mode_perc };
  }
  if (name === 'target_type') return { ...draft, target_type: value, target: '' };
  return { ...draft, [name]: value };
}

/** Reads one typed number and holds it to that setting's limits. */
export function readTypedNumber(
  name: NumericSetting,
  typed: string,
  targetType = '$',
): NumberCheck {
  const parsed = parseAmount(typed);
  if (parsed.ok) return checkNumber(name, parsed.value, targetType);
  if (parsed.reason === 'empty') return checkNumber(name, '');
  return { ok: false, reason: amountMessage(SETTING_LABELS[name], parsed.reason) };
}

/** Reads the form as typed, and works out as much of the day as its inputs allow. */
export function readDraft(draft: Draft): DraftReading {
  const values = { ...draft };
  const typingErrors: SettingErrors = {};
  for (const name of SETTING_NAMES) {
    if (name === 'mode' || name === 'target_type') continue;
    const read = readTypedNumber(name, draft[name], draft.target_type);
    values[name] = read.ok ? read.value : '';
    if (!read.ok) typingErrors[name] = read.reason;
  }

  const checked = checkSettings(values);
  const { init_balance, mode_perc, broker_percent, mode } = values;
  const lot = init_balance && mode_perc ? lotSize(init_balance, mode_perc) : null;
  return {
    settings: checked.ok && !typingErrors.stop_loss ? checked.settings : null,
    errors: { ...(checked.ok ? {} : checked.errors), ...typingErrors },
    missing: SETTING_NAMES.filter((name) => name !== 'stop_loss' && draft[name].trim() === ''),
    lot_size: lot === null ? null : fromCents(lot),
    gain_t: lot === null || !broker_percent ? null : fromCents(payoutOf(lot, broker_percent)),
    martingale_pattern: isModeName(mode) ? MODES[mode].martingale_pattern : null,
  };
}
