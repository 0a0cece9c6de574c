import { FormFrame, PasswordField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { NewPasswordFields } from '../../account/new-password-fields.tsx';
import { submitShown } from '../../account/shown-values.ts';
import { fieldOf } from '../../api/field-errors.ts';
import { changePassword } from '../../api/resources/profile.ts';
import { useDevices } from '../../api/resources/security.ts';
import { t } from './messages.ts';
import { showRefusal } from './refusals.ts';

export function PasswordForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useForm({ defaultValues: { old_password: '', new_password: '', confirm: '' } });
  const { errors, isSubmitting } = form.formState;
  const devices = useDevices();

  const save = submitShown(form, async ({ old_password, new_password }) => {
    try {
      await changePassword({ old_password, new_password });
      toast.success(t('passwordChanged'));
      void devices.mutate();
      onDone();
    } catch (error) {
      showRefusal(form, error, 'old_password');
    }
  });

  return (
    <FormFrame
      inDialog
      cancelLabel={t('close')}
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={save}
    >
      <PasswordField
        label={t('currentPassword')}
        autoComplete="current-password"
        {...fieldOf(form, 'old_password', { required: t('fillRequired') })}
      />
      <NewPasswordFields form={form} required={t('fillRequired')} />
    </FormFrame>
  );
}
