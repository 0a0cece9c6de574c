import type { SignInReply, SignInRequest, SignUpAttempt } from '@app/api/contract';
import { Alert, Button, PasswordField, TextField, TextLink, toast } from '@app/ui';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router-dom';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { request } from '../../api/client.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { paths } from '../../paths.ts';
import { homeOf } from '../../routing/guards.tsx';
import { cleanEmail, emailRule } from '../../session/account-rules.ts';
import { store } from '../../session/stored.ts';
import { setUser } from '../../session/use-user.ts';
import { AuthPage } from './auth-page.tsx';
import { awaitCode } from './awaited-code.ts';

const PlanPicker = lazy(() => import('../../plans/plan-picker.tsx'));

export default function SignInPage(): ReactElement {
  const navigate = useNavigate();
  const form = useForm<SignInRequest>({ defaultValues: { email: '', password: '' } });
  const { errors, isSubmitting } = form.formState;
  const [pickingPlan, setPickingPlan] = useState(false);

  function fail(message: string): void {
    toast.error('Login failed');
    form.setError('root', { message });
  }

  async function enter({ data }: Partial<SignInReply>): Promise<void> {
    if (!data) return fail('Invalid credentials');
    const { access_token: token, ...user } = data;
    if (!token) return fail('Access token is missing');

    await setUser(token, user);
    store('token', token);
    if (user.is_admin || user.is_active_plan) {
      toast.success('Signed in successfully!');
      return navigate(homeOf(user), { replace: true });
    }
    toast.error('Your plan is not active');
    return setPickingPlan(true);
  }

  async function signIn(body: SignInRequest): Promise<void> {
    try {
      await enter(await request('/auth/login', { method: 'POST', body, token: null }));
    } catch (error) {
      if (error instanceof ApiError && error.code === 'email_unconfirmed') {
        awaitCode(cleanEmail(body.email), (error.data as SignUpAttempt).attempt_id);
        toast.blank(error.serverMessage);
        await navigate(paths.verifyCode);
      } else if (!showFieldErrors(form, error)) {
        fail(messageOf(error));
      }
    }
  }

  return (
    <AuthPage
      title="Sign In"
      description="Enter your e-mail and password to open your tracker."
      back={{ label: 'Back to Home', href: paths.home }}
      footer={
        <>
          Don't have an account?{' '}
          <TextLink asChild>
            <Link to={paths.signUp}>Sign Up</Link>
          </TextLink>
        </>
      }
    >
      <form noValidate className="flex flex-col gap-4" onSubmit={form.handleSubmit(signIn)}>
        {errors.root && <Alert type="error">{errors.root.message}</Alert>}
        <TextField
          label="Email"
          type="email"
          autoComplete="username"
          {...fieldOf(form, 'email', emailRule)}
        />
        <PasswordField
          label="Password"
          autoComplete="current-password"
          {...fieldOf(form, 'password', { required: 'Password is required.' })}
        />
        <TextLink asChild standalone className="-my-2 self-end">
          <Link to={paths.forgotPassword}>Forgot password?</Link>
        </TextLink>
        <Button type="submit" loading={isSubmitting}>
          Sign In
        </Button>
      </form>
      <Suspense>
        {pickingPlan && <PlanPicker onClose={() => void navigate(paths.pricing)} />}
      </Suspense>
    </AuthPage>
  );
}
