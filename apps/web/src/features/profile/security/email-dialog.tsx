import { Button, Dialog, FormFrame, PasswordField, ResendCode, TextField, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { cleanEmail, emailRule } from '../../../account/account-rules.ts';
import { CodeField } from '../../../account/code-field.tsx';
import { t as accountText } from '../../../account/messages.ts';
import { submitShown } from '../../../account/shown-values.ts';
import { hasCode, messageOf } from '../../../api/api-error.ts';
import { fieldOf } from '../../../api/field-errors.ts';
import {
  confirmEmailChange,
  startEmailChange,
  useDevices,
} from '../../../api/resources/security.ts';
import { showRefusal } from '../refusals.ts';
import { t } from './messages.ts';

type Asked = Record<'email' | 'password', string>;

function AddressForm({ onSent }: { onSent: (asked: Asked) => void }): ReactElement {
  const form = useForm<Asked>({ defaultValues: { email: '', password: '' } });
  const { errors, isSubmitting } = form.formState;
  const [tooSoon, setTooSoon] = useState<Asked | null>(null);

  const send = submitShown(form, async ({ email, password }) => {
    const asked = { email: cleanEmail(email), password };
    try {
      await startEmailChange(asked);
      onSent(asked);
    } catch (error) {
      setTooSoon(hasCode(error, 'rate_limited') ? asked : null);
      if (!hasCode(error, 'email_registered')) return showRefusal(form, error, 'password');
      form.setError('email', { message: messageOf(error) }, { shouldFocus: true });
    }
  });

  return (
    <FormFrame
      inDialog
      submitLabel={t('sendCode')}
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={send}
    >
      <TextField
        label={t('newEmail')}
        type="email"
        autoComplete="email"
        {...fieldOf(form, 'email', emailRule)}
      />
      <PasswordField
        label={accountText('password')}
        autoComplete="current-password"
        {...fieldOf(form, 'password', { required: accountText('passwordRequired') })}
      />
      {tooSoon && (
        <Button variant="secondary" onClick={() => onSent(tooSoon)}>
          {accountText('haveCode')}
        </Button>
      )}
    </FormFrame>
  );
}

function CodeForm({ asked, onDone }: { asked: Asked; onDone: () => void }): ReactElement {
  const form = useForm({ defaultValues: { otp: '' } });
  const devices = useDevices();
  const refuse = (error: unknown): void =>
    form.setError('otp', { message: messageOf(error) }, { shouldFocus: true });

  const confirm = submitShown(form, async ({ otp }) => {
    try {
      toast.success(await confirmEmailChange({ email: asked.email, otp }));
      void devices.mutate();
      onDone();
    } catch (error) {
      refuse(error);
    }
  });

  async function resend(): Promise<boolean> {
    try {
      await startEmailChange(asked);
      toast.success(t('resent'));
      return true;
    } catch (error) {
      refuse(error);
      return false;
    }
  }

  return (
    <FormFrame
      inDialog
      submitLabel={t('changeEmail')}
      busy={form.formState.isSubmitting}
      onSubmit={confirm}
    >
      <CodeField form={form} label={t('emailCode')} />
      <ResendCode onResend={resend} />
    </FormFrame>
  );
}

export function EmailDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [asked, setAsked] = useState<Asked | null>(null);
  const lead = asked ? t('emailCodeLead', { email: asked.email }) : t('emailLead');
  return (
    <Dialog key={lead} open onOpenChange={onClose} title={t('emailTitle')} description={lead}>
      {asked ? <CodeForm asked={asked} onDone={onClose} /> : <AddressForm onSent={setAsked} />}
    </Dialog>
  );
}
