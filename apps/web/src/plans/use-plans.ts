export { usePlans } from '../api/resources/plans.ts';
