import type { ChangePasswordRequest } from '@app/api/contract';
import { Button, DialogClose, DialogFooter, PasswordField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { messageOf } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { newPasswordRule } from '../../session/account-rules.ts';
import { FILL_REQUIRED } from './required-fields.ts';

export function PasswordForm({ onDone }: { onDone: () => void }): ReactElement {
  const form = useForm<ChangePasswordRequest>({
    defaultValues: { old_password: '', new_password: '' },
  });
  const { isSubmitting } = form.formState;

  async function save(body: ChangePasswordRequest): Promise<void> {
    try {
      await request('/auth/change/password', { method: 'PUT', body });
      toast.success('Password changed successfully.');
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      toast.error(messageOf(error));
    }
    onDone();
  }

  return (
    <form noValidate onSubmit={form.handleSubmit(save)}>
      <div className="flex flex-col gap-4">
        <PasswordField
          label="Current Password"
          autoComplete="current-password"
          {...fieldOf(form, 'old_password', { required: FILL_REQUIRED })}
        />
        <PasswordField
          label="New Password"
          autoComplete="new-password"
          hint="At least 6 characters."
          {...fieldOf(form, 'new_password', newPasswordRule(FILL_REQUIRED))}
        />
      </div>
      <DialogFooter>
        <DialogClose>Close</DialogClose>
        <Button type="submit" loading={isSubmitting}>
          Save Changes
        </Button>
      </DialogFooter>
    </form>
  );
}
