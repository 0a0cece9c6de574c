import { ConfirmDialog, TextField, TextLink } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { cleanEmail, emailRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { requestCode } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';
import { t } from './messages.ts';

export default function ForgotPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { email: '' } });
  const [sent, setSent] = useState(false);
  const goOn = (): void => void navigate(paths.newPassword);

  const askForCode = form.handleSubmit(async (typed) => {
    const email = cleanEmail(typed.email);
    try {
      await requestCode({ email, purpose: 'reset' });
      awaitCode(email);
      setSent(true);
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      form.setError('root', { message: serverMessageOr(error, t('requestFailed')) });
    }
  });

  return (
    <AuthPage
      title={t('forgotTitle')}
      description={t('forgotLead')}
      state={form.formState}
      submitLabel={t('submit')}
      onSubmit={askForCode}
      footer={
        <TextLink asChild standalone>
          <Link to={paths.signIn}>{t('remembered')}</Link>
        </TextLink>
      }
    >
      <TextField
        label={accountText('email')}
        type="email"
        autoComplete="username"
        {...fieldOf(form, 'email', emailRule)}
      />
      <ConfirmDialog
        open={sent}
        onOpenChange={goOn}
        onConfirm={goOn}
        type="success"
        title={t('requestedTitle')}
        description={t('requestedText')}
        confirmLabel={t('continue')}
      />
    </AuthPage>
  );
}
