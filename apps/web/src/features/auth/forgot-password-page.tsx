import type { CodeRequest } from '@app/api/contract';
import { Alert, Button, ConfirmDialog, TextField, TextLink } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { serverMessageOr } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { paths } from '../../paths.ts';
import { cleanEmail, emailRule } from '../../session/account-rules.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';

export default function ForgotPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { email: '' } });
  const { errors, isSubmitting } = form.formState;
  const [sent, setSent] = useState(false);
  const goOn = (): void => void navigate(paths.newPassword);

  const askForCode = form.handleSubmit(async ({ email }) => {
    const body: CodeRequest = { email: cleanEmail(email), purpose: 'reset' };
    try {
      await request('/auth/auth/request-otp', { method: 'POST', body, token: null });
      awaitCode(body.email);
      setSent(true);
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      form.setError('root', { message: serverMessageOr(error, 'Failed to send reset link') });
    }
  });

  return (
    <AuthPage
      title="Forgot your password?"
      description="Enter your account's e-mail, and we will send a code to set a new one."
      footer={
        <TextLink asChild standalone>
          <Link to={paths.signIn}>Wait, I remember my password...</Link>
        </TextLink>
      }
    >
      <form noValidate className="flex flex-col gap-4" onSubmit={askForCode}>
        {errors.root && <Alert type="error">{errors.root.message}</Alert>}
        <TextField
          label="Email"
          type="email"
          autoComplete="username"
          {...fieldOf(form, 'email', emailRule)}
        />
        <Button type="submit" loading={isSubmitting} className="mt-2">
          Submit
        </Button>
      </form>
      <ConfirmDialog
        open={sent}
        onOpenChange={goOn}
        onConfirm={goOn}
        type="success"
        title="Request sent successfully!"
        description="Please check your email and verify the otp."
        confirmLabel="Continue"
      />
    </AuthPage>
  );
}
