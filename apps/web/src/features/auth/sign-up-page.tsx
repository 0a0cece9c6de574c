import type { SignUpReply, SignUpRequest } from '@app/api/contract';
import { Alert, Button, ConfirmDialog, PasswordField, TextField, TextLink } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { ApiError, serverMessageOr } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { paths } from '../../paths.ts';
import {
  cleanEmail,
  emailRule,
  filled,
  firstNameRule,
  newPasswordRule,
} from '../../session/account-rules.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';

type Fields = SignUpRequest & { confirm: string };

function isAlreadyRegistered(error: unknown): boolean {
  return (
    error instanceof ApiError && (error.status === 400 || /already registered/i.test(error.message))
  );
}

export default function SignUpPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm<Fields>({
    defaultValues: { first_name: '', last_name: '', email: '', password: '', confirm: '' },
  });
  const { errors, isSubmitting } = form.formState;
  const [outcome, setOutcome] = useState<'sent' | 'registered' | null>(null);
  const goVerify = (): void => void navigate(paths.verifyCode);

  async function signUp({ first_name, last_name, email, password }: Fields): Promise<void> {
    const body: SignUpRequest = { first_name, last_name, email: cleanEmail(email), password };
    try {
      const { data } = await request<SignUpReply>('/auth/register/request-otp', {
        method: 'POST',
        body,
        token: null,
      });
      awaitCode(body.email, data.attempt_id);
      setOutcome('sent');
    } catch (error) {
      if (isAlreadyRegistered(error)) setOutcome('registered');
      else if (!showFieldErrors(form, error)) {
        form.setError('root', { message: serverMessageOr(error, 'Signup failed. Try again.') });
      }
    }
  }

  return (
    <AuthPage
      title="Sign Up"
      description="We will e-mail you a code to confirm your address."
      footer={
        <>
          Already have an account?{' '}
          <TextLink asChild>
            <Link to={paths.signIn}>Sign In</Link>
          </TextLink>
        </>
      }
    >
      <form noValidate className="flex flex-col gap-4" onSubmit={form.handleSubmit(signUp)}>
        {errors.root && <Alert type="error">{errors.root.message}</Alert>}
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="First Name"
            autoComplete="given-name"
            {...fieldOf(form, 'first_name', firstNameRule)}
          />
          <TextField
            label="Last Name"
            autoComplete="family-name"
            {...fieldOf(form, 'last_name', filled('Last Name is required.'))}
          />
        </div>
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          {...fieldOf(form, 'email', emailRule)}
        />
        <PasswordField
          label="Password"
          autoComplete="new-password"
          hint="At least 6 characters."
          {...fieldOf(form, 'password', {
            ...newPasswordRule('Password is required.'),
            deps: 'confirm',
          })}
        />
        <PasswordField
          label="Confirm Password"
          autoComplete="new-password"
          {...fieldOf(form, 'confirm', {
            required: 'Confirm Password is required.',
            validate: (value, { password }) => value === password || 'Passwords do not match.',
          })}
        />
        <Button type="submit" loading={isSubmitting} className="mt-2">
          Sign Up
        </Button>
      </form>
      <ConfirmDialog
        open={outcome === 'sent'}
        onOpenChange={goVerify}
        onConfirm={goVerify}
        type="success"
        title="Registration Complete"
        description="We have sent a six-digit code to your e-mail. Enter it to confirm your account."
        confirmLabel="Continue"
      />
      <ConfirmDialog
        open={outcome === 'registered'}
        onOpenChange={() => setOutcome(null)}
        onConfirm={() => void navigate(paths.signIn)}
        type="warning"
        title="Registration Failed"
        description="Your email is already registered. Please signin or reset your password."
        confirmLabel="Sign In"
        cancelLabel="Close"
      />
    </AuthPage>
  );
}
