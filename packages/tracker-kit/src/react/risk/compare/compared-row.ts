import type { ComparedPlan } from '../../../odds/compared-plans.ts';
import type { MonthAhead } from '../../../odds/month-ahead.ts';
import { methodName } from '../../plan/method-name.ts';
import { modeName } from '../../plan/mode-name.ts';

/** A plan of `methodPlans` or `modePlans`, with what `monthAhead` gave for it, or null until then. */
export interface ComparedRow extends ComparedPlan {
  month: MonthAhead | null;
}

export type ComparedBy = 'method' | 'mode';

export const nameOf = (plan: ComparedPlan, by: ComparedBy): string =>
  by === 'mode' ? modeName(plan.mode) : methodName(plan);
