export { anyDay } from '../../../packages/tracker-kit/test/arbitrary-days.ts';
export { default as recordCases } from '../../../packages/tracker-kit/cases/record.json' with { type: 'json' };
export { anyPlan, decimal } from '../../../packages/tracker-kit/test/arbitrary-methods.ts';
export { settingsOf } from '../../../packages/tracker-kit/test/example-days.ts';
export { weekTotals } from '../../../packages/tracker-kit/src/review/weeks.ts';
