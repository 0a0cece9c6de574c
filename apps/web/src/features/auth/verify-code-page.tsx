import { OtpInput, ResendCode, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { Navigate, useNavigate } from 'react-router-dom';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { confirmSignUp } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { resend } from './resend.ts';

function failureMessage(error: unknown): string {
  // Too many tries or an outage: "try again" would send the person round in circles.
  if (!(error instanceof ApiError) || error.retryable || error.status === 429)
    return messageOf(error);
  return t(error.code === 'otp_expired' ? 'codeExpired' : 'codeRefused');
}

export default function VerifyCodePage(): ReactElement {
  const navigate = useNavigate();
  const [awaited] = useState(awaitedCode);
  const form = useForm({ defaultValues: { otp: '' } });
  if (!awaited) return <Navigate to={paths.signIn} replace />;

  const verify = form.handleSubmit(async ({ otp }) => {
    try {
      await confirmSignUp({ ...awaited, otp });
      awaitCode(null);
      toast.success(t('verified'));
      await navigate(paths.signIn, { replace: true });
    } catch (error) {
      form.setError('otp', { message: failureMessage(error) }, { shouldFocus: true });
    }
  });

  return (
    <AuthPage
      title={t('verifyTitle')}
      description={t('verifyLead', { email: awaited.email })}
      state={form.formState}
      submitLabel={t('verify')}
      onSubmit={verify}
      after={<ResendCode onResend={() => resend(awaited)} />}
    >
      <Controller
        control={form.control}
        name="otp"
        rules={{ validate: (otp) => otp.length === 6 || t('codeIncomplete') }}
        render={({ field: { onChange, ...field }, fieldState }) => (
          <OtpInput
            label={t('code')}
            {...field}
            onValueChange={onChange}
            error={fieldState.error?.message}
          />
        )}
      />
    </AuthPage>
  );
}
