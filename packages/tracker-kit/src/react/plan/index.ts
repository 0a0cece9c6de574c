export { AmountField, type AmountFieldProps } from './amount-field.tsx';
export { PlanForm, type PlanFormProps } from './plan-form.tsx';
export { OpeningAlert, type OpeningAlertProps } from './opening-alert.tsx';
export { PlanNameDialog, type PlanNameDialogProps } from './plan-name-dialog.tsx';
export { SavedPlans, type SavedPlansProps } from './saved-plans.tsx';
