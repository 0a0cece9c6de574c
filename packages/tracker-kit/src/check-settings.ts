import { isModeName, MODE_NAMES, MODES } from './modes.ts';
import { divideUp, formatAmount, fromCents, toCents } from './money.ts';
import { SETTING_LABELS, type DaySettings, type SettingName } from './settings.ts';
import { ladderOf, lotSize, payoutOf, targetAmount } from './sizing.ts';

/** Settings as a request carries them: plain decimals, as strings or numbers. */
export type SettingsInput = { [Name in SettingName]?: string | number | null | undefined };

/** A message for each refused field. Each message names its field. */
export type SettingErrors = Partial<Record<SettingName, string>>;

export type SettingsCheck =
  { ok: true; settings: DaySettings } | { ok: false; errors: SettingErrors };

export type NumberCheck = { ok: true; value: string } | { ok: false; reason: string };

export type NumericSetting = Exclude<SettingName, 'mode' | 'target_type'>;

type Range = readonly [least: bigint, most: bigint];

const MONEY: Range = [1n, 100_000_000_000n];
const PERCENT: Range = [1n, 9999n];
const RANGES: Record<NumericSetting, Range> = {
  mode_perc: [1n, 10_000n],
  init_balance: MONEY,
  target: MONEY,
  broker_percent: PERCENT,
  m_multiplier: [100n, 1000n],
  stop_loss: MONEY,
};
const MAX_SESSIONS = 1000n;
const MAX_LADDER_COST = 1_000_000_000_000n;
const MAX_NUMBER_LENGTH = 40;

function show(cents: bigint): string {
  return formatAmount(fromCents(cents)).replace(/\.00$/, '');
}

/** Checks one numeric setting against its limits. `targetType` matters for `target` only. */
export function checkNumber(
  name: NumericSetting,
  input: SettingsInput[SettingName],
  targetType: SettingsInput[SettingName] = '$',
): NumberCheck {
  const refuse = (fault: string): NumberCheck => ({
    ok: false,
    reason: `${SETTING_LABELS[name]} ${fault}.`,
  });
  const text = String(input ?? '').trim();
  if (text === '') return name === 'stop_loss' ? { ok: true, value: '' } : refuse('is required');

  const [least, most] = name === 'target' && targetType === '%' ? PERCENT : RANGES[name];
  const outOfRange = refuse(`must be between ${show(least)} and ${show(most)}`);
  if (text.length > MAX_NUMBER_LENGTH) return outOfRange;

  const match = /^(-?)(\d*)(?:\.(\d*))?$/.exec(text);
  if (!match || !/\d/.test(text)) return refuse('must be a plain number, such as 12.50');
  const [, sign, whole = '', fraction = ''] = match;
  if (fraction.length > 2) return refuse('can have at most 2 decimals');

  const cents = toCents(`${sign}0${whole}.${fraction || '0'}`);
  return cents < least || cents > most ? outOfRange : { ok: true, value: fromCents(cents) };
}

/** Limits that no single field breaks. Each is reported on the field best placed to mend it. */
function checkDerived(settings: DaySettings): SettingErrors | null {
  const lot = lotSize(settings.init_balance, settings.mode_perc);
  const gain = payoutOf(lot, settings.broker_percent);
  const target = targetAmount(settings);
  if (gain < 1n) {
    return {
      init_balance:
        'Init. Balance is too small: a win would pay less than 0.01. Raise it, Mode % or Broker %.',
    };
  }
  if (target < 1n) return { target: 'Target comes to less than 0.01 of this balance.' };

  const sessions = divideUp(target, gain);
  if (sessions > MAX_SESSIONS) {
    return {
      target: `Target needs ${show(sessions * 100n)} sessions, and a day holds 1,000. Lower it to ${show(gain * MAX_SESSIONS)} in money or less.`,
    };
  }
  const ladder = ladderOf(lot, settings.m_multiplier, settings.martingale_pattern);
  if (ladder.reduce((sum, stake) => sum + stake) > MAX_LADDER_COST) {
    return {
      m_multiplier: `M: Multiplier makes one ladder cost more than ${show(MAX_LADDER_COST)}. Lower it or Mode %.`,
    };
  }
  return null;
}

/** Checks the eight inputs against every limit, and gives them back in their canonical form. */
export function checkSettings(input: SettingsInput): SettingsCheck {
  const errors: SettingErrors = {};
  const { mode, target_type } = input;
  const read = (name: NumericSetting): string => {
    const checked = checkNumber(name, input[name], target_type);
    if (checked.ok) return checked.value;
    errors[name] = checked.reason;
    return '';
  };

  const knownMode = isModeName(mode);
  const knownType = target_type === '$' || target_type === '%';
  if (!knownMode) {
    errors.mode = mode ? `Mode must be one of ${MODE_NAMES.join(', ')}.` : 'Mode is required.';
  }
  if (!knownType) errors.target_type = 'TargetType must be $ or %.';
  const numbers = {
    mode_perc: read('mode_perc'),
    init_balance: read('init_balance'),
    target: read('target'),
    broker_percent: read('broker_percent'),
    m_multiplier: read('m_multiplier'),
    stop_loss: read('stop_loss'),
  };
  if (!knownMode || !knownType || Object.keys(errors).length > 0) return { ok: false, errors };

  const { martingale_pattern } = MODES[mode];
  const settings: DaySettings = { mode, target_type, ...numbers, martingale_pattern };
  const derived = checkDerived(settings);
  return derived ? { ok: false, errors: derived } : { ok: true, settings };
}
