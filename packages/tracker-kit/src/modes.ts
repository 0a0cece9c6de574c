/** The money-management modes, in the order they are offered. */
export const MODE_NAMES = ['MODERATE', 'CONSERVATIVE', 'SAFE', 'FAST', 'RISK'] as const;

export type ModeName = (typeof MODE_NAMES)[number];

export interface Mode {
  /** The first stake, as a percent of the opening balance. */
  readonly mode_perc: string;
  /** How many stakes one session may place, the first included. */
  readonly martingale_pattern: string;
}

export const MODES: Readonly<Record<ModeName, Mode>> = {
  MODERATE: { mode_perc: '0.7', martingale_pattern: '6' },
  CONSERVATIVE: { mode_perc: '0.15', martingale_pattern: '8' },
  SAFE: { mode_perc: '0.4', martingale_pattern: '6' },
  FAST: { mode_perc: '1.2', martingale_pattern: '5' },
  RISK: { mode_perc: '2.8', martingale_pattern: '4' },
};

export function isModeName(value: unknown): value is ModeName {
  return MODE_NAMES.some((name) => name === value);
}
