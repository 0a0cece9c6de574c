import { readSettings, type SettingsInput } from '../check-settings.ts';
import type { EarlierPlan } from '../day.ts';
import type { Fault } from '../fault.ts';
import { planFault } from '../plan-limits.ts';
import { isBlank } from '../read-decimal.ts';
import { sameSettings, settingsIn, type DaySettings } from '../settings.ts';
import { stampAfter, type DayLog } from './day-log.ts';
import { readInstant } from './read-mark.ts';
import { instantOf } from './walk.ts';

export interface PlanChange {
  type: 'plan';
  settings: SettingsInput;
  /** The ISO instant from which it counts. Default: after the last mark. */
  at?: string | null | undefined;
  /** It was made for a day with no plan, so it must not replace one that its maker never saw. */
  first?: boolean | null | undefined;
}

const MAX_PLAN_CHANGES = 200;

/** Puts `settings` in force from `at` until the next change that the day already has. */
function insertPlan(log: DayLog, settings: DaySettings, at: string): DayLog | Fault {
  const { marks, note, earlier_plans } = log;
  const instant = instantOf(at);
  const before = earlier_plans.filter(({ until }) => instantOf(until) <= instant);
  const [interrupted, ...later] = earlier_plans.slice(before.length);
  const inForce = interrupted?.settings ?? settingsIn(log);
  const beganThen = instantOf(before.at(-1)?.until) === instant;
  const ended: EarlierPlan[] = beganThen ? before : [...before, { until: at, settings: inForce }];
  if (ended.length + later.length + Number(Boolean(interrupted)) > MAX_PLAN_CHANGES) {
    return { code: 'too_many_plans', values: { most: MAX_PLAN_CHANGES } };
  }
  if (!interrupted) return { ...settings, earlier_plans: ended, marks, note };

  // A newer plan stays in force, but the opening balance is a fact about the whole day.
  const current = { ...settingsIn(log), init_balance: settings.init_balance };
  const plans = [...ended, { until: interrupted.until, settings }, ...later];
  return planFault(current) ?? { ...current, earlier_plans: plans, marks, note };
}

/** Plans a day, or changes its plan. */
export function changePlan(log: DayLog | null, change: PlanChange): DayLog | Fault {
  const { at, first } = change;
  const read = readSettings(change.settings);
  if (!read.ok) return read.faults[0];
  const from = isBlank(at) ? null : readInstant(at);
  if (from && typeof from !== 'string') return from;

  const { settings } = read;
  if (log && first) return sameSettings(log, settings) ? log : { code: 'plan_exists' };
  if (!log || (log.marks.length === 0 && !from)) {
    return { ...settings, earlier_plans: [], marks: [], note: log?.note ?? '' };
  }
  const since = from ?? stampAfter(log, 0);
  const isLast = instantOf(since) >= instantOf(log.earlier_plans.at(-1)?.until);
  return isLast && sameSettings(log, settings) ? log : insertPlan(log, settings, since);
}
