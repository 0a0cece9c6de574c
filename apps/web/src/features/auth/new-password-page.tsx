import { ConfirmDialog, PasswordField, ResendCode, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate, useNavigate } from 'react-router-dom';
import { newPasswordHint, newPasswordRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { resetPassword } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { resend } from './resend.ts';

export default function NewPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const [email] = useState(() => awaitedCode()?.email);
  const form = useForm({ defaultValues: { otp: '', new_password: '', confirm: '' } });
  const [changed, setChanged] = useState(false);
  if (!email) return <Navigate to={paths.signIn} replace />;

  const goSignIn = (): void => void navigate(paths.signIn, { replace: true });
  const reset = form.handleSubmit(async ({ otp, new_password }) => {
    const id = toast.loading(t('resetting'));
    try {
      await resetPassword({ email, otp, new_password });
      awaitCode(null);
      toast.success(t('reset'), { id });
      setChanged(true);
    } catch (error) {
      showFieldErrors(form, error);
      toast.error(serverMessageOr(error, t('resetFailed')), { id });
    }
  });

  return (
    <AuthPage
      title={t('resetTitle')}
      description={t('resetLead', { email })}
      state={form.formState}
      submitLabel={t('submit')}
      onSubmit={reset}
      after={<ResendCode onResend={() => resend({ email, purpose: 'reset' })} />}
    >
      <PasswordField
        label={t('code')}
        secretName={t('codeAsSecret')}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...fieldOf(form, 'otp', { validate: (otp) => otp.trim().length >= 6 || t('codeShort') })}
      />
      <PasswordField
        label={accountText('newPassword')}
        autoComplete="new-password"
        hint={newPasswordHint()}
        {...fieldOf(form, 'new_password', {
          ...newPasswordRule(t('newPasswordRequired')),
          deps: 'confirm',
        })}
      />
      <PasswordField
        label={t('confirmPassword')}
        autoComplete="new-password"
        {...fieldOf(form, 'confirm', {
          validate: (value, { new_password }) => value === new_password || t('passwordsDiffer'),
        })}
      />
      <ConfirmDialog
        open={changed}
        onOpenChange={goSignIn}
        onConfirm={goSignIn}
        type="success"
        title={t('changedTitle')}
        description={t('changedText')}
        confirmLabel={t('signIn')}
      />
    </AuthPage>
  );
}
