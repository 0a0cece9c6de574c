import type { ModeName } from './modes.ts';

export const TARGET_TYPES = ['$', '%'] as const;

export type TargetType = (typeof TARGET_TYPES)[number];

/** A day's checked settings. Numbers are plain decimals with two places. */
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
  /** Kept with the day, so that a change to the mode table never rewrites a recorded one. */
  martingale_pattern: string;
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

/** What each input is called on screen and in messages. */
export const SETTING_LABELS: Readonly<Record<SettingName, string>> = {
  mode: 'Mode',
  mode_perc: 'Mode %',
  init_balance: 'Init. Balance',
  target_type: 'TargetType',
  target: 'Target',
  broker_percent: 'Broker %',
  m_multiplier: 'M: Multiplier',
  stop_loss: 'StopLoss',
};

/** Whether two checked settings have the same eight inputs. */
export function sameSettings(a: DaySettings, b: DaySettings): boolean {
  return SETTING_NAMES.every((name) => a[name] === b[name]);
}
