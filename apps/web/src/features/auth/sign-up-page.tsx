import { ConfirmDialog, PasswordField, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import {
  cleanEmail,
  emailRule,
  firstNameRule,
  lastNameRule,
  newPasswordHint,
  newPasswordRule,
} from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { submitShown } from '../../account/shown-values.ts';
import { hasCode, serverMessageOr } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { signIn, signUp, type Applicant, type Attempt } from '../../api/resources/sign-in.ts';
import { useSite } from '../../api/resources/site.ts';
import { paths } from '../../paths.ts';
import { LinkButton, linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode, awaitedCode } from './awaited-code.ts';
import { t } from './messages.ts';
import { TermsNote } from './terms-note.tsx';
import { keepAddress, keepApplication, keptApplication } from './typed-forms.ts';

/** Too soon for another code, it finds the attempt that this password began, whose code still works. */
async function apply(applicant: Applicant): Promise<Attempt> {
  try {
    return await signUp(applicant);
  } catch (error) {
    if (!hasCode(error, 'rate_limited')) throw error;
    const { email, password } = applicant;
    const refusal = await signIn({ email, password }).catch((failure: unknown) => failure);
    if (hasCode(refusal, 'email_unconfirmed')) return refusal.data as Attempt;
    throw error;
  }
}

export default function SignUpPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm({ defaultValues: keptApplication() });
  const { site } = useSite();
  const [outcome, setOutcome] = useState<'sent' | 'registered' | 'earlier' | null>(null);
  const goVerify = (): void => void navigate(paths.verifyCode);

  const submit = submitShown(form, async (typed) => {
    const { first_name, last_name, password } = typed;
    const email = cleanEmail(typed.email);
    try {
      const terms_version = site?.terms_version;
      const { attempt_id } = await apply({ first_name, last_name, email, password, terms_version });
      awaitCode(email, attempt_id);
      keepApplication(typed);
      setOutcome('sent');
    } catch (error) {
      if (hasCode(error, 'email_registered')) {
        keepAddress(email);
        setOutcome('registered');
      } else if (!showFieldErrors(form, error)) {
        const awaited = awaitedCode();
        const hasEarlier = awaited?.email === email && awaited.attempt_id !== null;
        setOutcome(hasEarlier && hasCode(error, 'rate_limited') ? 'earlier' : null);
        const message = serverMessageOr(error, t('signUpFailed'));
        form.setError('root', { message });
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
      errorAction={
        outcome === 'earlier' && (
          <LinkButton to={paths.verifyCode} variant="secondary" size="sm">
            {t('earlierCode')}
          </LinkButton>
        )
      }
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
          hint={accountText('optional')}
          {...fieldOf(form, 'last_name', lastNameRule)}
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
        label={accountText('confirmPassword')}
        autoComplete="new-password"
        {...fieldOf(form, 'confirm', {
          required: t('confirmRequired'),
          validate: (value, { password }) => value === password || accountText('passwordsDiffer'),
        })}
      />
      <TermsNote />
      <ConfirmDialog
        open={outcome === 'sent'}
        onOpenChange={goVerify}
        onConfirm={goVerify}
        type="success"
        title={t('checkMail')}
        description={t('signedUpText', { email: cleanEmail(form.getValues('email')) })}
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
