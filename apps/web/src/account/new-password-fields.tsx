import { PasswordField } from '@app/ui';
import type { ReactElement } from 'react';
import type { Path, UseFormReturn } from 'react-hook-form';
import { fieldOf } from '../api/field-errors.ts';
import { newPasswordHint, newPasswordRule } from './account-rules.ts';
import { t } from './messages.ts';

interface NewPasswordFieldsProps<Values extends Record<'new_password' | 'confirm', string>> {
  form: UseFormReturn<Values>;
  /** What an empty new password is told. */
  required: string;
}

/** A new password, typed twice. */
export function NewPasswordFields<Values extends Record<'new_password' | 'confirm', string>>({
  form,
  required,
}: NewPasswordFieldsProps<Values>): ReactElement {
  const [first, second] = ['new_password', 'confirm'] as [Path<Values>, Path<Values>];
  return (
    <>
      <PasswordField
        label={t('newPassword')}
        autoComplete="new-password"
        hint={newPasswordHint()}
        {...fieldOf(form, first, { ...newPasswordRule(required), deps: second })}
      />
      <PasswordField
        label={t('confirmPassword')}
        autoComplete="new-password"
        {...fieldOf(form, second, {
          validate: (value, { new_password }) => value === new_password || t('passwordsDiffer'),
        })}
      />
    </>
  );
}
