import { lazy, Suspense, useLayoutEffect, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Route, Routes, useLocation } from 'react-router-dom';
import { PlainLayout } from '../layouts/plain-layout.tsx';
import { paths } from '../paths.ts';
import { useToken } from '../session/session-store.ts';
import { RequireUser } from './guards.tsx';
import { MissingCode } from './missing-code.tsx';
import { MemberLayout, PublicLayout, routeTable, type Access } from './route-table.ts';
import { RoutedPage } from './routed-page.tsx';
import './travel-guards.ts';

const AdminRoutes = lazy(() => import('./admin-routes.tsx'));

function routesFor(...accesses: Access[]): ReactElement[] {
  return routeTable
    .filter((route) => accesses.includes(route.access))
    .map((route) => (
      <Route
        key={route.path}
        path={route.path}
        element={<RoutedPage key={route.path} route={route} />}
      />
    ));
}

export function AppRoutes(): ReactElement {
  const signedIn = useToken() !== null;
  const { pathname } = useLocation();
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <ErrorBoundary FallbackComponent={MissingCode} resetKeys={[pathname]}>
      <Suspense>
        <Routes>
          {routesFor('guest', 'link')}
          <Route element={<PlainLayout />}>{routesFor('plain')}</Route>
          <Route element={<PublicLayout />}>
            {routesFor('public')}
            {!signedIn && routesFor('either')}
          </Route>
          <Route
            element={
              <RequireUser>
                <MemberLayout />
              </RequireUser>
            }
          >
            {routesFor('user', 'member')}
            {signedIn && routesFor('either')}
          </Route>
          <Route
            path={`${paths.admin}/*`}
            element={
              <RequireUser admin>
                <AdminRoutes />
              </RequireUser>
            }
          />
        </Routes>
      </Suspense>
    </ErrorBoundary>
  );
}
