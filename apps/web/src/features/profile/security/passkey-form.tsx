import { FormFrame, PasswordField, TextField } from '@app/ui';
import { startRegistration } from '@simplewebauthn/browser';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t as accountText } from '../../../account/messages.ts';
import { submitShown } from '../../../account/shown-values.ts';
import { ApiError } from '../../../api/api-error.ts';
import { fieldOf, filled } from '../../../api/field-errors.ts';
import { confirmPasskey, startPasskey, type Secured } from '../../../api/resources/security.ts';
import { showRefusal } from '../refusals.ts';
import { t } from './messages.ts';

export function PasskeyForm({ onDone }: { onDone: (reply: Secured) => void }): ReactElement {
  const form = useForm({ defaultValues: { name: t('passkeyDefault'), password: '' } });
  const { errors, isSubmitting } = form.formState;

  const add = submitShown(form, async ({ name, password }) => {
    try {
      const { ticket, options: optionsJSON } = await startPasskey(password);
      const credential = await startRegistration({ optionsJSON });
      onDone(await confirmPasskey({ ticket, name, credential }));
    } catch (error) {
      if (error instanceof ApiError) return showRefusal(form, error, 'password');
      const isHeld = error instanceof Error && error.name === 'InvalidStateError';
      form.setError('root', { message: t(isHeld ? 'passkeyHeld' : 'passkeyUnmade') });
    }
  });

  return (
    <FormFrame
      inDialog
      submitLabel={t('continue')}
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={add}
    >
      <PasswordField
        label={accountText('password')}
        autoComplete="current-password"
        {...fieldOf(form, 'password', { required: accountText('passwordRequired') })}
      />
      <TextField
        label={t('passkeyName')}
        hint={t('passkeyNameHint')}
        autoComplete="off"
        maxLength={60}
        {...fieldOf(form, 'name', filled(t('nameRequired')))}
      />
    </FormFrame>
  );
}
