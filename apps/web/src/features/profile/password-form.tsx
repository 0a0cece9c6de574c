import { FormFrame, PasswordField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { newPasswordHint, newPasswordRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { messageOf } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { changePassword } from '../../api/resources/profile.ts';
import { t } from './messages.ts';

export function PasswordForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useForm({ defaultValues: { old_password: '', new_password: '' } });

  const save = form.handleSubmit(async (passwords) => {
    try {
      await changePassword(passwords);
      toast.success(t('passwordChanged'));
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      toast.error(messageOf(error));
    }
    onDone();
  });

  return (
    <FormFrame inDialog cancelLabel={t('close')} busy={form.formState.isSubmitting} onSubmit={save}>
      <PasswordField
        label={t('currentPassword')}
        autoComplete="current-password"
        {...fieldOf(form, 'old_password', { required: t('fillRequired') })}
      />
      <PasswordField
        label={accountText('newPassword')}
        autoComplete="new-password"
        hint={newPasswordHint()}
        {...fieldOf(form, 'new_password', newPasswordRule(t('fillRequired')))}
      />
    </FormFrame>
  );
}
