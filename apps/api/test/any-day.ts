export { anyDay } from '../../../packages/tracker-kit/test/arbitrary-days.ts';
export { default as recordCases } from '../../../packages/tracker-kit/cases/record.json' with { type: 'json' };
