export { anyDay } from '../../../packages/tracker-kit/test/arbitrary-days.ts';
