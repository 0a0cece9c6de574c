import type { DeleteAccountRequest } from '@app/api/contract';
import {
  Alert,
  Button,
  Card,
  Dialog,
  DialogClose,
  DialogFooter,
  PasswordField,
  toast,
} from '@app/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { endSession } from '../../session/session-store.ts';
import { useUser } from '../../session/use-user.ts';

function DeleteAccountForm(): ReactElement {
  const { is_active_plan, expires_at, channel } = useUser();
  const form = useForm<DeleteAccountRequest>({ defaultValues: { password: '' } });
  const { errors, isSubmitting } = form.formState;

  async function erase(body: DeleteAccountRequest): Promise<void> {
    try {
      await request('/auth/account', { method: 'DELETE', body });
      endSession();
      toast.success('Your account was deleted.');
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      const wrong = error instanceof ApiError && error.code === 'wrong_password';
      form.setError(
        wrong ? 'password' : 'root',
        { message: messageOf(error) },
        { shouldFocus: wrong },
      );
    }
  }

  return (
    <form noValidate onSubmit={form.handleSubmit(erase)}>
      <div className="flex flex-col gap-4">
        <ul className="flex list-disc flex-col gap-2 pl-5">
          <li>
            Your tracker days, notes and messages are erased. Download your record first to keep
            them.
          </li>
          {is_active_plan && expires_at && (
            <li>
              Your plan, which runs until {formatEndDate(expires_at)}, ends now with no refund.
            </li>
          )}
          {channel === 'joined' && <li>You are removed from the signal channel.</li>}
          <li>Payment records stay, without your name or e-mail address.</li>
          <li>Signing up again does not give a second free trial.</li>
        </ul>
        <PasswordField
          label="Password"
          autoComplete="current-password"
          {...fieldOf(form, 'password', { required: 'Password is required.' })}
        />
        {errors.root && <Alert type="error">{errors.root.message}</Alert>}
      </div>
      <DialogFooter>
        <DialogClose>Cancel</DialogClose>
        <Button type="submit" variant="danger" loading={isSubmitting}>
          Delete for good
        </Button>
      </DialogFooter>
    </form>
  );
}

export function DeleteAccountCard(): ReactElement {
  return (
    <Card title="Delete Account" bodyClassName="flex flex-col justify-between gap-4 sm:items-start">
      <p className="text-sm text-muted">
        Erases your account and your whole record, and ends any plan. We ask for your password
        first.
      </p>
      <Dialog
        title="Delete your account?"
        description="This cannot be undone."
        trigger={
          <Button variant="secondary">
            <Trash2 />
            Delete my account
          </Button>
        }
      >
        <DeleteAccountForm />
      </Dialog>
    </Card>
  );
}
