import { PasswordField, ResendCode, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { NewPasswordFields } from '../../account/new-password-fields.tsx';
import { submitShown } from '../../account/shown-values.ts';
import { ApiError, serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { resetPassword } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { ChangedDialog } from './changed-dialog.tsx';
import { t } from './messages.ts';
import { resend } from './resend.ts';
import { keepAddress } from './typed-forms.ts';
import { useAlreadyConfirmed } from './use-already-confirmed.ts';

const ABOUT_THE_CODE = ['otp_invalid', 'otp_expired', 'rate_limited'];

export default function NewPasswordPage(): ReactElement {
  const [email] = useState(() => awaitedCode()?.email);
  const form = useForm({ defaultValues: { otp: '', new_password: '', confirm: '' } });
  const [changed, setChanged] = useState(false);
  const wasConfirmed = useAlreadyConfirmed();
  if (!email) return <Navigate to={paths.signIn} replace />;

  const refuse = (message: string): void =>
    form.setError('otp', { message }, { shouldFocus: true });
  const reset = submitShown(form, async ({ otp, new_password }) => {
    const id = toast.loading(t('resetting'));
    try {
      await resetPassword({ email, otp, new_password });
      awaitCode(null);
      keepAddress(email);
      toast.success(t('reset'), { id });
      setChanged(true);
    } catch (error) {
      if (wasConfirmed(error, email)) return;
      const message = serverMessageOr(error, t('resetFailed'));
      if (error instanceof ApiError && ABOUT_THE_CODE.includes(error.code ?? '')) refuse(message);
      else showFieldErrors(form, error);
      toast.error(message, { id });
    }
  });

  return (
    <AuthPage
      title={t('resetTitle')}
      description={t('resetLead', { email })}
      state={form.formState}
      submitLabel={t('submit')}
      onSubmit={reset}
      after={
        <ResendCode onResend={() => resend({ email, purpose: 'reset' }, { onWait: refuse })} />
      }
      footer={t.rich('wrongAddress', linkTo(paths.forgotPassword))}
      overlay={<ChangedDialog open={changed} />}
    >
      <PasswordField
        label={t('code')}
        secretName={t('codeAsSecret')}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...fieldOf(form, 'otp', { validate: (otp) => otp.trim().length >= 6 || t('codeShort') })}
      />
      <NewPasswordFields form={form} required={t('newPasswordRequired')} />
    </AuthPage>
  );
}
