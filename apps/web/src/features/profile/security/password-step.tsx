import { FormFrame, PasswordField, type FormFrameProps } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t as accountText } from '../../../account/messages.ts';
import { submitShown } from '../../../account/shown-values.ts';
import { fieldOf } from '../../../api/field-errors.ts';
import { showRefusal } from '../refusals.ts';

interface PasswordStepProps extends Pick<FormFrameProps, 'submitLabel' | 'submitVariant'> {
  onPassword: (password: string) => Promise<void>;
}

/** A dialog's form that asks for the password and nothing else. */
export function PasswordStep({ onPassword, ...frame }: PasswordStepProps): ReactElement {
  const form = useForm({ defaultValues: { password: '' } });
  const { errors, isSubmitting } = form.formState;
  const submit = submitShown(form, ({ password }) =>
    onPassword(password).catch((error: unknown) => showRefusal(form, error, 'password')),
  );
  return (
    <FormFrame
      inDialog
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={submit}
      {...frame}
    >
      <PasswordField
        label={accountText('password')}
        autoComplete="current-password"
        {...fieldOf(form, 'password', { required: accountText('passwordRequired') })}
      />
    </FormFrame>
  );
}
