import type { FactorAsked } from '@app/api/contract';
import { Alert, PasswordField, TextField, TextLink, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { cleanEmail, emailRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { submitShown } from '../../account/shown-values.ts';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { signIn, type Attempt, type Credentials } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { wasRefused } from '../../session/session-store.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { SecondStep } from './second-step.tsx';
import { keepAddress, keptAddress } from './typed-forms.ts';
import { useEnter } from './use-enter.tsx';

export default function SignInPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm<Credentials>({ defaultValues: { email: keptAddress(), password: '' } });
  const [enter, picker] = useEnter();
  const [asked, setAsked] = useState<FactorAsked | null>(null);

  function fail(message: string): void {
    toast.error(t('signInFailed'));
    form.setError('root', { message });
  }

  const submit = submitShown(form, async (credentials) => {
    try {
      const signedIn = await signIn(credentials);
      if (signedIn?.access_token) await enter(signedIn);
      else fail(t(signedIn ? 'tokenMissing' : 'invalidCredentials'));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'second_factor_required') {
        setAsked(error.data as FactorAsked);
      } else if (error instanceof ApiError && error.code === 'email_unconfirmed') {
        awaitCode(cleanEmail(credentials.email), (error.data as Attempt).attempt_id);
        keepAddress(credentials.email);
        toast.blank(error.serverMessage);
        await navigate(paths.verifyCode);
      } else if (!showFieldErrors(form, error)) {
        fail(messageOf(error));
      }
    }
  });

  function startOver(message?: string): void {
    setAsked(null);
    if (message) form.setError('root', { message });
  }

  if (asked) return <SecondStep asked={asked} onStartOver={startOver} />;
  return (
    <AuthPage
      title={t('signIn')}
      description={t('signInLead')}
      back={{ label: t('backHome'), href: paths.home }}
      state={form.formState}
      submitLabel={t('signIn')}
      onSubmit={submit}
      footer={t.rich('noAccount', linkTo(paths.signUp))}
      overlay={picker}
    >
      {wasRefused() && !form.formState.errors.root && <Alert>{t('signInExpired')}</Alert>}
      <TextField
        label={accountText('email')}
        type="email"
        autoComplete="username"
        {...fieldOf(form, 'email', emailRule)}
      />
      <PasswordField
        label={accountText('password')}
        autoComplete="current-password"
        {...fieldOf(form, 'password', { required: accountText('passwordRequired') })}
      />
      <TextLink asChild standalone className="-mt-2 -mb-4 self-end">
        <Link to={paths.forgotPassword} onClick={() => keepAddress(form.getValues('email'))}>
          {t('forgotPassword')}
        </Link>
      </TextLink>
    </AuthPage>
  );
}
