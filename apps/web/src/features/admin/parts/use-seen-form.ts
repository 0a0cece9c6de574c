import { useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { ApiError } from '../../../api/api-error.ts';
import { useSettingsForm } from './use-settings-form.ts';

interface Saved<Stored> {
  message: string;
  data: Stored;
}

/**
 * `useSettingsForm`, whose `save` is also given what was stored when the editing began. The server
 * tells a newer change by it. Once it has warned of one, the next save replaces that change.
 */
export function useSeenForm<Stored, Values extends FieldValues>(
  stored: Stored,
  typedOf: (stored: Stored) => Values,
  save: (values: Values, seen: Stored) => Promise<Saved<Stored>>,
  reread: () => Promise<Stored | undefined>,
): { form: UseFormReturn<Values>; onSave: (values: Values) => Promise<Saved<Stored>> } {
  const [seen, setSeen] = useState(stored);
  const editor = useSettingsForm(stored, typedOf, (values) =>
    save(values, seen).catch(async (error: unknown) => {
      const isStale = error instanceof ApiError && error.code === 'stale_revision';
      if (isStale) setSeen((await reread()) ?? seen);
      throw error;
    }),
  );
  if (!editor.form.formState.isDirty && seen !== stored) setSeen(stored);
  return editor;
}
