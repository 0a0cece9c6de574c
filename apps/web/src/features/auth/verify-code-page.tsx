import type { VerifyRequest } from '@app/api/contract';
import { Button, OtpInput, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { Controller, useForm } from 'react-hook-form';
import { Navigate, useNavigate } from 'react-router-dom';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { paths } from '../../paths.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { ResendCode } from './resend-code.tsx';

function failureMessage(error: unknown): string {
  // Too many tries or an outage: "try again" would send the person round in circles.
  if (!(error instanceof ApiError) || error.retryable || error.status === 429)
    return messageOf(error);
  return error.message.includes('OTP expired')
    ? 'OTP expired. Please request a new one.'
    : 'OTP verification failed. Please try again.';
}

export default function VerifyCodePage(): ReactElement {
  const navigate = useNavigate();
  const [awaited] = useState(awaitedCode);
  const form = useForm({ defaultValues: { otp: '' } });
  if (!awaited) return <Navigate to={paths.signIn} replace />;

  const verify = form.handleSubmit(async ({ otp }) => {
    const body: VerifyRequest = { ...awaited, otp };
    try {
      await request('/auth/register', { method: 'POST', body, token: null });
      awaitCode(null);
      toast.success('OTP verified successfully!');
      await navigate(paths.signIn, { replace: true });
    } catch (error) {
      form.setError('otp', { message: failureMessage(error) }, { shouldFocus: true });
    }
  });

  return (
    <AuthPage
      title="Verify your e-mail"
      description={`Enter the six-digit code sent to ${awaited.email}. It lasts 10 minutes.`}
    >
      <form noValidate className="flex flex-col gap-5" onSubmit={verify}>
        <Controller
          control={form.control}
          name="otp"
          rules={{ validate: (otp) => otp.length === 6 || 'Please enter the 6-digit OTP.' }}
          render={({ field: { onChange, ...field }, fieldState }) => (
            <OtpInput
              label="OTP"
              {...field}
              onValueChange={onChange}
              error={fieldState.error?.message}
            />
          )}
        />
        <Button type="submit" loading={form.formState.isSubmitting}>
          Verify
        </Button>
        <ResendCode body={awaited} />
      </form>
    </AuthPage>
  );
}
