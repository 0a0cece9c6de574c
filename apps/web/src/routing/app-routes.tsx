import { lazy, Suspense, useEffect, useLayoutEffect, type ReactElement } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { PlainLayout } from '../layouts/plain-layout.tsx';
import { paths } from '../paths.ts';
import { useToken } from '../session/session-store.ts';
import { useSiteName } from '../site/use-site.ts';
import { GuestOnly, RequirePlan, RequireUser } from './guards.tsx';
import { routeTable, type Access, type PageRoute } from './route-table.ts';

const PublicLayout = lazy(() => import('../layouts/public-layout.tsx'));
const MemberLayout = lazy(() => import('../layouts/member-layout.tsx'));
const AdminLayout = lazy(() => import('../layouts/admin-layout.tsx'));

function RoutedPage({
  route: { access, title, description, Page },
}: {
  route: PageRoute;
}): ReactElement {
  const name = useSiteName();
  useEffect(() => {
    document.title = name ? `${title} · ${name}` : title;
    document.querySelector('meta[name=description]')?.setAttribute('content', description);
  }, [name, title, description]);

  if (access === 'guest')
    return (
      <GuestOnly>
        <Page />
      </GuestOnly>
    );
  if (access === 'member')
    return (
      <RequirePlan>
        <Page />
      </RequirePlan>
    );
  return <Page />;
}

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
    <Suspense>
      <Routes>
        {routesFor('guest')}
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
          element={
            <RequireUser admin>
              <AdminLayout />
            </RequireUser>
          }
        >
          <Route path={paths.admin} element={<Navigate to={paths.adminDashboard} replace />} />
          {routesFor('admin')}
        </Route>
      </Routes>
    </Suspense>
  );
}
