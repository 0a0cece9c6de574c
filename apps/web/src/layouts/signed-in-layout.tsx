import { AppShell, Breadcrumb, MenuItem, UserMenu, type SidebarItem } from '@app/ui';
import { LogOut, UserRound } from 'lucide-react';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, matchPath, Outlet, useLocation, useNavigate } from 'react-router-dom';
import { paths } from '../paths.ts';
import { homeOf } from '../routing/guards.tsx';
import { MissingCode } from '../routing/missing-code.tsx';
import { PageSpinner } from '../routing/page-spinner.tsx';
import type { PageRoute } from '../routing/route-table.ts';
import { RouterLink } from '../routing/router-link.tsx';
import { fullName, signOut, useUser } from '../session/use-user.ts';
import { Brand } from '../site/brand.tsx';
import { ThemeToggle } from '../site/theme-toggle.tsx';
import { useFullScreen } from './use-full-screen.ts';

interface SignedInLayoutProps {
  items: readonly SidebarItem[];
  routes: readonly PageRoute[];
  /** Stands in the top bar before the breadcrumb. */
  label?: ReactNode;
  /** Stands above every page. */
  notice?: ReactNode;
}

export function SignedInLayout({
  items,
  routes,
  label,
  notice,
}: SignedInLayoutProps): ReactElement {
  const user = useUser();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const route = routes.find(({ path }) => matchPath(path, pathname));

  return (
    <AppShell
      brand={<Brand to={homeOf(user)} />}
      items={items}
      activeHref={route?.parent ?? route?.path}
      linkComponent={RouterLink}
      fullScreen={useFullScreen()}
      topBar={
        <>
          {label}
          <Breadcrumb
            linkComponent={RouterLink}
            className={label ? 'max-sm:hidden' : undefined}
            items={[{ label: 'Home', href: paths.tracker }, { label: route?.title ?? '' }]}
          />
        </>
      }
      actions={
        <>
          <ThemeToggle />
          <UserMenu name={fullName(user)} email={user.email}>
            {!user.is_admin && (
              <MenuItem asChild>
                <Link to={paths.profile}>
                  <UserRound />
                  Profile
                </Link>
              </MenuItem>
            )}
            <MenuItem
              onSelect={() => {
                void signOut();
                void navigate(paths.signIn);
              }}
            >
              <LogOut />
              Sign out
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
    </AppShell>
  );
}
