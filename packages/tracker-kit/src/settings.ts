import type { ModeName } from './modes.ts';

export const TARGET_TYPES = ['$', '%'] as const;

export type TargetType = (typeof TARGET_TYPES)[number];

export const METHODS = ['ladder', 'recover', 'soros', 'masaniello'] as const;

export type Method = (typeof METHODS)[number];

export const DEFAULT_STAKE_STEP = '0.01';

/** A day's checked settings. Amounts and percents are plain decimals with two places. */
export interface DaySettings {
  mode: ModeName;
  mode_perc: string;
  init_balance: string;
  target_type: TargetType;
  target: string;
  broker_percent: string;
  m_multiplier: string;
  /** An amount of money, or `''` for none. */
  stop_loss: string;
  /**
   * The most trades in a session: `max_steps`, else the mode's. Kept with the day, so that a change
   * to the mode table never rewrites a recorded one.
   */
  martingale_pattern: string;
  /** Left out for a ladder. */
  method?: Method | undefined;
  /** Left out to follow the mode. */
  max_steps?: number | undefined;
  /** For Masaniello: the wins that complete a cycle. */
  wins_needed?: number | undefined;
  /** The broker's smallest step. Left out for 0.01. */
  stake_step?: string | undefined;
}

/** The eight inputs, in the order of the form. All but `stop_loss` are required. */
export const SETTING_NAMES = [
  'mode',
  'mode_perc',
  'init_balance',
  'target_type',
  'target',
  'broker_percent',
  'm_multiplier',
  'stop_loss',
] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

/** The optional inputs that choose and shape the staking method. */
export const STAKING_NAMES = ['method', 'max_steps', 'wins_needed', 'stake_step'] as const;

export type StakingName = (typeof STAKING_NAMES)[number];

/** Whether two checked settings have the same inputs. */
export function sameSettings(a: DaySettings, b: DaySettings): boolean {
  return [...SETTING_NAMES, ...STAKING_NAMES].every((name) => a[name] === b[name]);
}

/** The settings alone, out of a day or anything else that holds them. */
export function settingsIn(day: DaySettings): DaySettings {
  const names = [...SETTING_NAMES, 'martingale_pattern', ...STAKING_NAMES] as const;
  const given = names.filter((name) => day[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, day[name]])) as unknown as DaySettings;
}
