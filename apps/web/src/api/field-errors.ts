import type {
  FieldValues,
  Path,
  RegisterOptions,
  UseFormRegisterReturn,
  UseFormReturn,
} from 'react-hook-form';
import { ApiError } from './api-error.ts';

/** A check of one text field, as react-hook-form takes it. */
export interface Rule {
  validate: (value: string) => true | string;
}

/** Spaces alone do not count. */
export function filled(message: string): Rule {
  return { validate: (value) => value.trim() !== '' || message };
}

/** The props that tie a field to its form, its error included. */
export function fieldOf<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  name: Path<Values>,
  rules?: RegisterOptions<Values>,
): UseFormRegisterReturn & { error: string | undefined } {
  return {
    ...form.register(name, rules),
    error: form.getFieldState(name, form.formState).error?.message,
  };
}

/** Puts the server's objections under the fields they name. False if it named none of this form. */
export function showFieldErrors<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
): boolean {
  const refused = Object.entries(error instanceof ApiError ? error.fields : {});
  // An entry of a list, such as `features.2`, belongs to the field that holds the list.
  const fields = Object.fromEntries(
    refused.map(([path, text]) => [path.replace(/\..*/, ''), text]),
  );
  const named = Object.keys(fields).filter(
    (name): name is Path<Values> => name in form.getValues(),
  );
  named.forEach((name, index) => {
    form.setError(name, { message: fields[name] }, { shouldFocus: index === 0 });
  });
  return named.length > 0;
}
