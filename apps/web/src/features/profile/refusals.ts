import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { hasCode, messageOf } from '../../api/api-error.ts';
import { showFieldErrors } from '../../api/field-errors.ts';

/** Shows why a form that asks for the password was refused, at the field that is to blame if any. */
export function showRefusal<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  error: unknown,
  passwordField: Path<Values>,
): void {
  if (showFieldErrors(form, error)) return;
  const isWrong = hasCode(error, 'wrong_password');
  const refusal = { message: messageOf(error) };
  form.setError(isWrong ? passwordField : 'root', refusal, { shouldFocus: isWrong });
}
