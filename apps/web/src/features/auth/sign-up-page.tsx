import { ConfirmDialog, PasswordField, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import {
  cleanEmail,
  emailRule,
  firstNameRule,
  newPasswordHint,
  newPasswordRule,
} from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { ApiError, serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, filled, showFieldErrors } from '../../api/field-errors.ts';
import { signUp } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';
import { t } from './messages.ts';

export default function SignUpPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm({
    defaultValues: { first_name: '', last_name: '', email: '', password: '', confirm: '' },
  });
  const [outcome, setOutcome] = useState<'sent' | 'registered' | null>(null);
  const goVerify = (): void => void navigate(paths.verifyCode);

  const submit = form.handleSubmit(async ({ first_name, last_name, email: typed, password }) => {
    const email = cleanEmail(typed);
    try {
      const { attempt_id } = await signUp({ first_name, last_name, email, password });
      awaitCode(email, attempt_id);
      setOutcome('sent');
    } catch (error) {
      if (error instanceof ApiError && error.code === 'email_registered') setOutcome('registered');
      else if (!showFieldErrors(form, error)) {
        form.setError('root', { message: serverMessageOr(error, t('signUpFailed')) });
      }
    }
  });

  return (
    <AuthPage
      title={t('signUp')}
      description={t('signUpLead')}
      state={form.formState}
      submitLabel={t('signUp')}
      onSubmit={submit}
      footer={t.rich('hasAccount', linkTo(paths.signIn))}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={accountText('firstName')}
          autoComplete="given-name"
          {...fieldOf(form, 'first_name', firstNameRule)}
        />
        <TextField
          label={accountText('lastName')}
          autoComplete="family-name"
          {...fieldOf(form, 'last_name', filled(t('lastNameRequired')))}
        />
      </div>
      <TextField
        label={accountText('email')}
        type="email"
        autoComplete="email"
        {...fieldOf(form, 'email', emailRule)}
      />
      <PasswordField
        label={accountText('password')}
        autoComplete="new-password"
        hint={newPasswordHint()}
        {...fieldOf(form, 'password', {
          ...newPasswordRule(accountText('passwordRequired')),
          deps: 'confirm',
        })}
      />
      <PasswordField
        label={t('confirmPassword')}
        autoComplete="new-password"
        {...fieldOf(form, 'confirm', {
          required: t('confirmRequired'),
          validate: (value, { password }) => value === password || t('passwordsDiffer'),
        })}
      />
      <ConfirmDialog
        open={outcome === 'sent'}
        onOpenChange={goVerify}
        onConfirm={goVerify}
        type="success"
        title={t('signedUpTitle')}
        description={t('signedUpText')}
        confirmLabel={t('continue')}
      />
      <ConfirmDialog
        open={outcome === 'registered'}
        onOpenChange={() => setOutcome(null)}
        onConfirm={() => void navigate(paths.signIn)}
        type="warning"
        title={t('takenTitle')}
        description={t('takenText')}
        confirmLabel={t('signIn')}
        cancelLabel={t('close')}
      />
    </AuthPage>
  );
}
