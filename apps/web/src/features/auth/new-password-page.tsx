import type { ResetPasswordRequest } from '@app/api/contract';
import { Button, ConfirmDialog, PasswordField, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate, useNavigate } from 'react-router-dom';
import { serverMessageOr } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { paths } from '../../paths.ts';
import { newPasswordRule } from '../../session/account-rules.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { ResendCode } from './resend-code.tsx';

export default function NewPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const [email] = useState(() => awaitedCode()?.email);
  const form = useForm({ defaultValues: { otp: '', new_password: '', confirm: '' } });
  const { isSubmitting } = form.formState;
  const [changed, setChanged] = useState(false);
  if (!email) return <Navigate to={paths.signIn} replace />;

  const goSignIn = (): void => void navigate(paths.signIn, { replace: true });
  const reset = form.handleSubmit(async ({ otp, new_password }) => {
    const body: ResetPasswordRequest = { email, otp, new_password };
    const id = toast.loading('Resetting password...');
    try {
      await request('/auth/reset/password', { method: 'PUT', body, token: null });
      awaitCode(null);
      toast.success('Password changed successfully!', { id });
      setChanged(true);
    } catch (error) {
      showFieldErrors(form, error);
      toast.error(serverMessageOr(error, 'Failed to reset password.'), { id });
    }
  });

  return (
    <AuthPage
      title="Change Password"
      description={`Enter the code sent to ${email}, and choose a new password.`}
    >
      <form noValidate className="flex flex-col gap-4" onSubmit={reset}>
        <PasswordField
          label="OTP"
          secretName="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          {...fieldOf(form, 'otp', {
            validate: (otp) => otp.trim().length >= 6 || 'OTP must be 6 digits.',
          })}
        />
        <PasswordField
          label="New Password"
          autoComplete="new-password"
          hint="At least 6 characters."
          {...fieldOf(form, 'new_password', {
            ...newPasswordRule('New password is required.'),
            deps: 'confirm',
          })}
        />
        <PasswordField
          label="Confirm Password"
          autoComplete="new-password"
          {...fieldOf(form, 'confirm', {
            validate: (value, { new_password }) =>
              value === new_password || 'Passwords do not match.',
          })}
        />
        <Button type="submit" loading={isSubmitting} className="mt-2">
          Submit
        </Button>
        <ResendCode body={{ email, purpose: 'reset' }} />
      </form>
      <ConfirmDialog
        open={changed}
        onOpenChange={goSignIn}
        onConfirm={goSignIn}
        type="success"
        title="Password changed!"
        description="Sign in with your new password. Every other device has been signed out."
        confirmLabel="Sign In"
      />
    </AuthPage>
  );
}
