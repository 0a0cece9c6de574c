export { methodPlans, modePlans, type ComparedPlan } from './compared-plans.ts';
export { dayOdds, type DayOdds } from './day-odds.ts';
export { monthAhead, type BalanceSpread, type MonthAhead } from './month-ahead.ts';
