import { AuthLayout, type AuthLayoutProps } from '@app/ui';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { Brand } from '../../site/brand.tsx';
import { ThemeToggle } from '../../site/theme-toggle.tsx';

export function AuthPage(props: Omit<AuthLayoutProps, 'brand'>): ReactElement {
  return (
    <AuthLayout
      brand={<Brand to={paths.home} />}
      back={{ label: 'Back to Sign In', href: paths.signIn }}
      actions={<ThemeToggle />}
      linkComponent={RouterLink}
      {...props}
    />
  );
}
