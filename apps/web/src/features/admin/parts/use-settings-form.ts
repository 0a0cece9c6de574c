import { useForm, type FieldValues, type UseFormReturn } from 'react-hook-form';

/**
 * `SaveForm`'s props for a form that follows the stored values, except in the fields that someone
 * has typed in. After a save every field shows what the server kept.
 */
export function useSettingsForm<Stored, Values extends FieldValues>(
  stored: Stored,
  typedOf: (stored: Stored) => Values,
  save: (values: Values) => Promise<{ message: string; data: Stored }>,
): { form: UseFormReturn<Values>; onSave: typeof save } {
  const resetOptions = { keepDirtyValues: true, keepErrors: true };
  const form = useForm({ values: typedOf(stored), resetOptions });
  return {
    form,
    async onSave(values) {
      const reply = await save(values);
      form.reset(typedOf(reply.data), { keepDirtyValues: false, keepErrors: false });
      return reply;
    },
  };
}
