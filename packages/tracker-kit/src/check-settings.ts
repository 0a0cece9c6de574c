import { wordFault, type Fault } from './fault.ts';
import { isModeName, MODE_NAMES, MODES } from './modes.ts';
import { planFault } from './plan-limits.ts';
import { isBlank, MONEY, PERCENT, readDecimal, type Given, type Range } from './read-decimal.ts';
import {
  DEFAULT_STAKE_STEP,
  METHODS,
  type DaySettings,
  type SettingName,
  type StakingName,
} from './settings.ts';

/** Settings as a request carries them: plain decimals, as strings or numbers. */
export type SettingsInput = { [Name in SettingName | StakingName]?: Given };

/** A message for each refused field. Each message names its field. */
export type SettingErrors = Partial<Record<SettingName | StakingName, string>>;

export type SettingsCheck =
  { ok: true; settings: DaySettings } | { ok: false; errors: SettingErrors };

export type SettingsReading =
  { ok: true; settings: DaySettings } | { ok: false; faults: [Fault, ...Fault[]] };

export type NumberCheck = { ok: true; value: string } | { ok: false; reason: string };

export type NumericSetting = Exclude<SettingName, 'mode' | 'target_type'>;

const RANGES: Record<NumericSetting | 'stake_step', Range> = {
  mode_perc: [1n, 10_000n],
  init_balance: MONEY,
  target: MONEY,
  broker_percent: PERCENT,
  m_multiplier: [100n, 1000n],
  stop_loss: MONEY,
  stake_step: MONEY,
};
const MAX_STEPS = 12;
const MAX_CYCLE_STEPS = 50;

function readNumber(name: keyof typeof RANGES, given: Given, targetType: Given): string | Fault {
  if (name === 'stop_loss' && isBlank(given)) return '';
  if (name === 'stake_step' && isBlank(given)) return DEFAULT_STAKE_STEP;
  return readDecimal(name, given, name === 'target' && targetType === '%' ? PERCENT : RANGES[name]);
}

function readCount(field: StakingName, given: Given, most: number): number | Fault {
  if (isBlank(given)) return { code: 'required', field };
  const count = /^\d{1,9}$/.test(String(given).trim()) ? Number(given) : 0;
  return count >= 1 && count <= most ? count : { code: 'not_whole', field, values: { most } };
}

/** Checks one numeric setting against its limits. `targetType` matters for `target` only. */
export function checkNumber(
  name: NumericSetting | 'stake_step',
  input: Given,
  targetType: Given = '$',
): NumberCheck {
  const read = readNumber(name, input, targetType);
  return typeof read === 'string'
    ? { ok: true, value: read }
    : { ok: false, reason: wordFault(read) };
}

/** Only a ladder with more than one stake multiplies anything. */
export function usesMultiplier({ method, max_steps }: SettingsInput): boolean {
  return (isBlank(method) || method === 'ladder') && Number(max_steps) !== 1;
}

/** `checkSettings` with a fault in place of each sentence. */
export function readSettings(input: SettingsInput): SettingsReading {
  const faults: Fault[] = [];
  function taken<Value extends string | number>(read: Value | Fault): Value | undefined {
    if (typeof read !== 'object') return read;
    faults.push(read);
    return undefined;
  }
  const { mode, target_type } = input;
  const number = (name: keyof typeof RANGES, given = input[name]): string =>
    taken(readNumber(name, given, target_type)) ?? '';

  const knownMode = isModeName(mode);
  const knownType = target_type === '$' || target_type === '%';
  if (!knownMode) {
    const values = { choices: MODE_NAMES.join(', ') };
    faults.push({ code: mode ? 'not_one_of' : 'required', field: 'mode', values });
  }
  if (!knownType) faults.push({ code: 'not_target_type', field: 'target_type' });
  const needsNoMultiplier = !usesMultiplier(input) && isBlank(input.m_multiplier);
  const numbers = {
    mode_perc: number('mode_perc'),
    init_balance: number('init_balance'),
    target: number('target'),
    broker_percent: number('broker_percent'),
    m_multiplier: number('m_multiplier', needsNoMultiplier ? '1' : input.m_multiplier),
    stop_loss: number('stop_loss'),
  };

  const method = isBlank(input.method) ? 'ladder' : METHODS.find((name) => name === input.method);
  if (!method) {
    faults.push({ code: 'not_one_of', field: 'method', values: { choices: METHODS.join(', ') } });
  }
  const isCycle = method === 'masaniello';
  const most = isCycle ? MAX_CYCLE_STEPS : MAX_STEPS;
  const max_steps =
    !isBlank(input.max_steps) && taken(readCount('max_steps', input.max_steps, most));
  const wins_needed = isCycle && taken(readCount('wins_needed', input.wins_needed, most));
  const stake_step = number('stake_step');

  const [first, ...rest] = faults;
  if (first || !knownMode || !knownType) return { ok: false, faults: [first!, ...rest] };

  const settings: DaySettings = {
    mode,
    target_type,
    ...numbers,
    martingale_pattern: max_steps ? String(max_steps) : MODES[mode].martingale_pattern,
    ...(method !== 'ladder' && { method }),
    ...(max_steps && { max_steps }),
    ...(wins_needed && { wins_needed }),
    ...(stake_step !== DEFAULT_STAKE_STEP && { stake_step }),
  };
  const fault = planFault(settings);
  return fault ? { ok: false, faults: [fault] } : { ok: true, settings };
}

/** Checks the inputs against every limit, and gives them back in their canonical form. */
export function checkSettings(input: SettingsInput): SettingsCheck {
  const read = readSettings(input);
  if (read.ok) return read;
  const errors = read.faults.map((fault) => [fault.field, wordFault(fault)]);
  return { ok: false, errors: Object.fromEntries(errors) };
}
