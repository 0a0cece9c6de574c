import { FormFrame, TextField, toast } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { lastNameRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, filled, showFieldErrors } from '../../api/field-errors.ts';
import { changeName } from '../../api/resources/profile.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';

export function NameForm({ onDone }: { onDone: () => void }): ReactElement {
  const { first_name, last_name } = useUser();
  const form = useForm({ defaultValues: { first_name, last_name } });

  const save = form.handleSubmit(async (name) => {
    try {
      await changeName(name);
      toast.success(t('nameSaved'));
      onDone();
    } catch (error) {
      if (!showFieldErrors(form, error)) toast.error(serverMessageOr(error, t('nameFailed')));
    }
  });

  return (
    <FormFrame inDialog cancelLabel={t('close')} busy={form.formState.isSubmitting} onSubmit={save}>
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={accountText('firstName')}
          autoComplete="given-name"
          {...fieldOf(form, 'first_name', filled(t('fillRequired')))}
        />
        <TextField
          label={accountText('lastName')}
          autoComplete="family-name"
          hint={accountText('optional')}
          {...fieldOf(form, 'last_name', lastNameRule)}
        />
      </div>
    </FormFrame>
  );
}
