import { checkSettings, usesMultiplier } from '../check-settings.ts';
import type { SettingsCheck, SettingsInput } from '../check-settings.ts';
import { MODE_NAMES, MODES } from '../modes.ts';
import { fromCents, toCents } from '../money.ts';
import { recoveryMultiplier } from '../risk.ts';
import { sameSettings, settingsIn, type DaySettings } from '../settings.ts';
import { WHOLE } from '../staking/staking.ts';

/** One plan of a comparison. */
export interface ComparedPlan extends Pick<DaySettings, 'mode' | 'method' | 'max_steps'> {
  /** Whether it is the plan that the comparison was made from. */
  is_current: boolean;
  /** Its settings, or why it cannot work on this balance and target. */
  checked: SettingsCheck;
}

type Variant = Pick<DaySettings, 'method' | 'max_steps' | 'wins_needed'>;

const VARIANTS: readonly Variant[] = [
  { max_steps: 1 },
  { max_steps: 3 },
  {},
  { method: 'recover' },
  { method: 'soros', max_steps: 2 },
  { method: 'masaniello', max_steps: 10, wins_needed: 5 },
];
/** 10 %, in hundredths. */
const CYCLE_SHARE = 1000n;
const MOST_MULTIPLIER = 1000n;

const smaller = (a: bigint, b: bigint): bigint => (a < b ? a : b);

/** Ladders of one and of three stakes count as methods of their own. */
const kindOf = ({ method, max_steps }: Variant): string | number =>
  method ?? (max_steps === 1 || max_steps === 3 ? max_steps : 'ladder');

function compared(current: DaySettings, changes: Partial<DaySettings>): ComparedPlan {
  const input = { ...settingsIn(current), ...changes } satisfies SettingsInput;
  const checked = checkSettings(input);
  const { mode, method, max_steps } = input;
  const is_current = checked.ok && sameSettings(checked.settings, current);
  return { mode, method, max_steps, is_current, checked };
}

/** A cycle's capital is all at risk, so it is kept within the stop loss. */
function cycleShare({ stop_loss, init_balance }: DaySettings): string {
  if (stop_loss === '') return fromCents(CYCLE_SHARE);
  const allowed = (toCents(stop_loss) * WHOLE) / toCents(init_balance);
  return fromCents(smaller(CYCLE_SHARE, allowed || 1n));
}

/**
 * Flat, two gales, ladder, recover, Soros and Masaniello on one plan's balance, target, payout and stop
 * loss. The plan stands for its own method as it is. The others keep its first stake and multiplier
 * where it has them, and else take the mode's percent and the multiplier that recovers a loss.
 */
export function methodPlans(current: DaySettings): ComparedPlan[] {
  const firstStake =
    current.method === 'masaniello' ? MODES[current.mode].mode_perc : current.mode_perc;
  const recovery = smaller(recoveryMultiplier(toCents(current.broker_percent)), MOST_MULTIPLIER);
  const m_multiplier = usesMultiplier(current) ? current.m_multiplier : fromCents(recovery);
  return VARIANTS.map((variant) => {
    if (kindOf(variant) === kindOf(current)) return compared(current, {});
    const { method, max_steps, wins_needed } = variant;
    const mode_perc = method === 'masaniello' ? cycleShare(current) : firstStake;
    return compared(current, { method, max_steps, wins_needed, mode_perc, m_multiplier });
  });
}

/** One plan in each of the five modes, which bring their own percents. */
export function modePlans(current: DaySettings): ComparedPlan[] {
  return MODE_NAMES.map((mode) => compared(current, { mode, mode_perc: MODES[mode].mode_perc }));
}
