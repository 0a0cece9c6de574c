export { filled } from '../api/field-errors.ts';
