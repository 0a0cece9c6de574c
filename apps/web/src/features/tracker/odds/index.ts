export { DayRisk } from './day-risk.tsx';
export { PlanOdds } from './plan-odds.tsx';
