import { useForm, type FieldValues, type UseFormReturn } from 'react-hook-form';

/** A form that follows the stored values, except in the fields that someone has typed in. */
export function useSettingsForm<Values extends FieldValues>(
  values: Values,
): [form: UseFormReturn<Values>, showSaved: (saved: Values) => void] {
  const form = useForm({ values, resetOptions: { keepDirtyValues: true, keepErrors: true } });
  return [form, (saved) => form.reset(saved, { keepDirtyValues: false, keepErrors: false })];
}
