import { ResendCode } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { CodeField } from '../../account/code-field.tsx';
import { submitShown } from '../../account/shown-values.ts';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { confirmSignUp } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitedCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { resend } from './resend.ts';
import { useAlreadyConfirmed } from './use-already-confirmed.ts';
import { useEnter } from './use-enter.tsx';

function failureMessage(error: unknown): string {
  const code = error instanceof ApiError && error.code;
  if (code === 'otp_expired') return t('codeExpired');
  // For too many tries or an outage, "try again" would send the person round in circles.
  return code === 'otp_invalid' ? t('codeRefused') : messageOf(error);
}

export default function VerifyCodePage(): ReactElement {
  const [awaited] = useState(awaitedCode);
  const form = useForm({ defaultValues: { otp: '' } });
  const [enter, picker] = useEnter();
  const wasConfirmed = useAlreadyConfirmed();
  if (!awaited) return <Navigate to={paths.signIn} replace />;

  const onFailure = (error: unknown): boolean => wasConfirmed(error, awaited.email);
  const refuse = (message: string): void =>
    form.setError('otp', { message }, { shouldFocus: true });
  const verify = submitShown(form, async ({ otp }) => {
    try {
      await enter(await confirmSignUp({ ...awaited, otp }), t('verified'));
    } catch (error) {
      if (!onFailure(error)) refuse(failureMessage(error));
    }
  });

  return (
    <AuthPage
      title={t('verifyTitle')}
      description={t('verifyLead', { email: awaited.email })}
      state={form.formState}
      submitLabel={t('verify')}
      onSubmit={verify}
      after={<ResendCode onResend={() => resend(awaited, { onWait: refuse, onFailure })} />}
      footer={t.rich('wrongAddress', linkTo(paths.signUp))}
      overlay={picker}
    >
      <CodeField form={form} label={t('code')} />
    </AuthPage>
  );
}
