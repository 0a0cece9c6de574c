import type { UpdateNameRequest, UserReply } from '@app/api/contract';
import { Button, DialogClose, DialogFooter, TextField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { serverMessageOr } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { filled } from '../../session/account-rules.ts';
import { currentToken } from '../../session/session-store.ts';
import { setUser, useUser } from '../../session/use-user.ts';
import { FILL_REQUIRED } from './required-fields.ts';

export function NameForm({ onDone }: { onDone: () => void }): ReactElement {
  const { first_name, last_name } = useUser();
  const form = useForm<UpdateNameRequest>({ defaultValues: { first_name, last_name } });
  const { isSubmitting } = form.formState;

  async function save(body: UpdateNameRequest): Promise<void> {
    const token = currentToken();
    try {
      const reply = await request<UserReply>('/auth/update-name', { method: 'PUT', body, token });
      await setUser(token, reply.data);
      toast.success('Name updated successfully.');
      onDone();
    } catch (error) {
      if (!showFieldErrors(form, error)) {
        toast.error(serverMessageOr(error, 'Failed to update name.'));
      }
    }
  }

  return (
    <form noValidate onSubmit={form.handleSubmit(save)}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="First Name"
          autoComplete="given-name"
          {...fieldOf(form, 'first_name', filled(FILL_REQUIRED))}
        />
        <TextField
          label="Last Name"
          autoComplete="family-name"
          {...fieldOf(form, 'last_name', filled(FILL_REQUIRED))}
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
