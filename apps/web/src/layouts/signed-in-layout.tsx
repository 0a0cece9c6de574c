import { AppShell, Breadcrumb, MenuItem, UserMenu, type AppShellProps } from '@app/ui';
import { LogOut, UserRound } from 'lucide-react';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, matchPath, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { LanguageToggle } from '../language/language-toggle.tsx';
import { UpdateOffer } from '../offline/update-offer.tsx';
import { paths } from '../paths.ts';
import { homeOf } from '../routing/guards.tsx';
import { MissingCode } from '../routing/missing-code.tsx';
import { PageSpinner } from '../routing/page-spinner.tsx';
import type { PageRoute } from '../routing/route-table.ts';
import { RouterLink } from '../routing/router-link.tsx';
import { fullName, signOut, useUser } from '../session/use-user.ts';
import { Brand } from '../site/brand.tsx';
import { ThemeToggle } from '../site/theme-toggle.tsx';
import { t } from './messages.ts';
import { useFullScreen } from './use-full-screen.ts';

interface SignedInLayoutProps extends Pick<
  AppShellProps,
  'items' | 'bottomBarItems' | 'hideTopBarOnPhone'
> {
  routes: readonly PageRoute[];
  /** Stands in the top bar before the breadcrumb. */
  label?: ReactNode;
  /** Stands above every page. */
  notice?: ReactNode;
  /** Stands below every page. By default, the offer of an update. */
  footer?: ReactNode;
  /** Takes the place of signing out at once. */
  onSignOut?: () => void;
}

export function useSignOut(): () => void {
  const navigate = useNavigate();
  return () => {
    void signOut();
    void navigate(paths.signIn);
  };
}

export function SignedInLayout({
  routes,
  label,
  notice,
  footer = <UpdateOffer className="mt-5" />,
  onSignOut,
  ...navigation
}: SignedInLayoutProps): ReactElement {
  const user = useUser();
  const signOutNow = useSignOut();
  const { pathname } = useLocation();
  const route = routes.find(({ path }) => matchPath(path, pathname));

  return (
    <AppShell
      brand={<Brand to={homeOf(user)} />}
      {...navigation}
      activeHref={route?.parent ?? route?.path}
      linkComponent={RouterLink}
      fullScreen={useFullScreen()}
      topBar={
        <>
          {label}
          <Breadcrumb
            linkComponent={RouterLink}
            className={label ? 'max-sm:hidden' : undefined}
            items={[{ label: t('home'), href: homeOf(user) }, { label: route?.title ?? '' }]}
          />
        </>
      }
      actions={
        <>
          <LanguageToggle />
          <ThemeToggle />
          <UserMenu name={fullName(user)} email={user.email}>
            <MenuItem asChild>
              <Link to={paths.profile}>
                <UserRound />
                <span>{t('profile')}</span>
              </Link>
            </MenuItem>
            <MenuItem onSelect={onSignOut ?? signOutNow}>
              <LogOut />
              {t('signOut')}
            </MenuItem>
          </UserMenu>
        </>
      }
    >
      {notice}
      <ErrorBoundary FallbackComponent={MissingCode} resetKeys={[pathname]}>
        <Suspense fallback={<PageSpinner />}>
          <Outlet />
        </Suspense>
      </ErrorBoundary>
      {footer}
    </AppShell>
  );
}
