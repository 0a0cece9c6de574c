import { Alert, AuthLayout, Button, type AuthLayoutProps } from '@app/ui';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { FieldValues, FormState } from 'react-hook-form';
import { paths } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { Brand } from '../../site/brand.tsx';
import { ThemeToggle } from '../../site/theme-toggle.tsx';
import { t } from './messages.ts';

interface AuthPageProps extends Omit<AuthLayoutProps, 'brand'> {
  state: Pick<FormState<FieldValues>, 'errors' | 'isSubmitting'>;
  submitLabel: string;
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** What follows the button. */
  after?: ReactNode;
}

/** A page that is one form. Its children are the fields. */
export function AuthPage(props: AuthPageProps): ReactElement {
  const { state, submitLabel, onSubmit, after, children, ...layout } = props;
  return (
    <AuthLayout
      brand={<Brand to={paths.home} />}
      back={{ label: t('backToSignIn'), href: paths.signIn }}
      actions={<ThemeToggle />}
      linkComponent={RouterLink}
      {...layout}
    >
      <form noValidate className="flex flex-col gap-4" onSubmit={onSubmit}>
        {state.errors.root && <Alert type="error">{state.errors.root.message}</Alert>}
        {children}
        <Button type="submit" loading={state.isSubmitting} className="mt-2">
          {submitLabel}
        </Button>
        {after}
      </form>
    </AuthLayout>
  );
}
