export { countBreaches, judgeDay, limitWarnings, weekProfitBefore } from './judge-day.ts';
export type { BreachCounts, LimitStanding, LimitWarning } from './judge-day.ts';
export { MAX_PAUSE_AFTER, MAX_PAUSE_MINUTES, NO_LIMITS, sameLimits } from './limits.ts';
export type { DatedLimits, LimitKind, Limits } from './limits.ts';
export { MAX_PLAN_NAME_LENGTH, MAX_SAVED_PLANS } from './saved-plan.ts';
export type { SavedPlan } from './saved-plan.ts';
