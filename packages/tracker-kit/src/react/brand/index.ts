export { AccentField, type AccentFieldProps } from './accent-field.tsx';
