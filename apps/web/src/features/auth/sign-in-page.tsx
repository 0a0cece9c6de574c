import { PasswordField, TextField, TextLink, toast } from '@app/ui';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { cleanEmail, emailRule } from '../../account/account-rules.ts';
import { t as accountText } from '../../account/messages.ts';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import {
  signIn,
  type Attempt,
  type Credentials,
  type SignedIn,
} from '../../api/resources/sign-in.ts';
import { paths } from '../../paths.ts';
import { homeOf } from '../../routing/guards.tsx';
import { store } from '../../session/stored.ts';
import { setUser } from '../../session/use-user.ts';
import { linkTo } from '../../site/links.tsx';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';
import { t } from './messages.ts';

const PlanPicker = lazy(() => import('../../plans/plan-picker.tsx'));

export default function SignInPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm<Credentials>({ defaultValues: { email: '', password: '' } });
  const [pickingPlan, setPickingPlan] = useState(false);

  function fail(message: string): void {
    toast.error(t('signInFailed'));
    form.setError('root', { message });
  }

  async function enter(signedIn: SignedIn | undefined): Promise<void> {
    if (!signedIn) return fail(t('invalidCredentials'));
    const { access_token: token, ...user } = signedIn;
    if (!token) return fail(t('tokenMissing'));

    await setUser(token, user);
    store('token', token);
    if (user.is_admin || user.is_active_plan) {
      toast.success(t('signedIn'));
      return navigate(homeOf(user), { replace: true });
    }
    toast.error(t('planNotActive'));
    return setPickingPlan(true);
  }

  const submit = form.handleSubmit(async (credentials) => {
    try {
      await enter(await signIn(credentials));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'email_unconfirmed') {
        awaitCode(cleanEmail(credentials.email), (error.data as Attempt).attempt_id);
        toast.blank(error.serverMessage);
        await navigate(paths.verifyCode);
      } else if (!showFieldErrors(form, error)) {
        fail(messageOf(error));
      }
    }
  });

  return (
    <AuthPage
      title={t('signIn')}
      description={t('signInLead')}
      back={{ label: t('backHome'), href: paths.home }}
      state={form.formState}
      submitLabel={t('signIn')}
      onSubmit={submit}
      footer={t.rich('noAccount', linkTo(paths.signUp))}
    >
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
        <Link to={paths.forgotPassword}>{t('forgotPassword')}</Link>
      </TextLink>
      <Suspense>
        {pickingPlan && <PlanPicker onClose={() => void navigate(paths.pricing)} />}
      </Suspense>
    </AuthPage>
  );
}
