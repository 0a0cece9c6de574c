export { AmountField, type AmountFieldProps } from './amount-field.tsx';
export { PlanForm, type PlanFormProps } from './plan-form.tsx';
