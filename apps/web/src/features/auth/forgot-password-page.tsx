import { ConfirmDialog, TextField, TextLink } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { cleanEmail, emailRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { submitShown } from '../../account/shown-values.ts';
import { hasCode, serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { requestCode } from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { LinkButton } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { keepAddress, keptAddress } from './typed-forms.ts';

export default function ForgotPasswordPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: { email: keptAddress() || (awaitedCode()?.email ?? '') } });
  const [news, setNews] = useState<string | null>(null);
  const [isTooSoon, setIsTooSoon] = useState(false);
  const goOn = (): void => void navigate(paths.newPassword);

  const askForCode = submitShown(form, async (typed) => {
    const email = cleanEmail(typed.email);
    keepAddress(typed.email);
    try {
      const wait = await requestCode({ email, purpose: 'reset' });
      awaitCode(email);
      setNews(wait ?? t('requestedText', { email }));
    } catch (error) {
      setIsTooSoon(hasCode(error, 'rate_limited'));
      if (hasCode(error, 'rate_limited')) awaitCode(email);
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
      errorAction={
        isTooSoon && (
          <LinkButton to={paths.newPassword} variant="secondary" size="sm">
            {accountText('haveCode')}
          </LinkButton>
        )
      }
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
        open={news !== null}
        onOpenChange={goOn}
        onConfirm={goOn}
        type="success"
        title={t('checkMail')}
        description={news}
        confirmLabel={t('continue')}
      />
    </AuthPage>
  );
}
