import { Alert, AuthLayout, Button, type AuthLayoutProps } from '@app/ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { FieldValues, FormState } from 'react-hook-form';
import { LanguageToggle } from '../../language/language-toggle.tsx';
import { paths } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { Brand } from '../../site/brand.tsx';
import { ThemeToggle } from '../../site/theme-toggle.tsx';
import { t } from './messages.ts';

type AuthFrameProps = Omit<AuthLayoutProps, 'brand'>;

export function AuthFrame(props: AuthFrameProps): ReactElement {
  return (
    <AuthLayout
      brand={<Brand to={paths.home} />}
      back={{ label: t('backToSignIn'), href: paths.signIn }}
      actions={
        <>
          <LanguageToggle />
          <ThemeToggle />
        </>
      }
      linkComponent={RouterLink}
      {...props}
    />
  );
}

interface AuthPageProps extends AuthFrameProps {
  state: Pick<FormState<FieldValues>, 'errors' | 'isSubmitting'>;
  submitLabel: string;
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** A way on, offered with the form's own error. */
  errorAction?: ReactNode;
  /** What follows the button. */
  after?: ReactNode;
  /** A dialog. It stays outside the form, which React would otherwise send its events to. */
  overlay?: ReactNode;
}

/** A page that is one form. Its children are the fields. */
export function AuthPage(props: AuthPageProps): ReactElement {
  const { state, submitLabel, onSubmit, errorAction, after, overlay, children, ...frame } = props;
  return (
    <AuthFrame {...frame}>
      <form noValidate className="flex flex-col gap-4" onSubmit={onSubmit}>
        {state.errors.root && (
          <Alert type="error" action={errorAction}>
            {state.errors.root.message}
          </Alert>
        )}
        {children}
        <Button type="submit" loading={state.isSubmitting} className="mt-2">
          {submitLabel}
        </Button>
        {after}
      </form>
      {overlay}
    </AuthFrame>
  );
}
