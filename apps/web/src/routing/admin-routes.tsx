import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { AdminLayout } from '../layouts/admin-layout.tsx';
import { PlainLayout } from '../layouts/plain-layout.tsx';
import { paths } from '../paths.ts';
import { useUser } from '../session/use-user.ts';
import { adminRouteTable, pagesFor } from './admin-route-table.ts';
import { notFound } from './route-table.ts';
import { RoutedPage } from './routed-page.tsx';

/** Everything under /admin. Its paths are matched from there. */
export default function AdminRoutes(): ReactElement {
  const pages = pagesFor(useUser().role);
  const toFirstPage = <Navigate to={pages[0]?.path ?? paths.tracker} replace />;
  return (
    <Routes>
      <Route index element={toFirstPage} />
      <Route element={<AdminLayout />}>
        {adminRouteTable.map((route) => (
          <Route
            key={route.path}
            path={route.path.slice(paths.admin.length)}
            element={
              pages.includes(route) ? <RoutedPage key={route.path} route={route} /> : toFirstPage
            }
          />
        ))}
      </Route>
      <Route element={<PlainLayout />}>
        <Route path="*" element={<RoutedPage route={notFound} />} />
      </Route>
    </Routes>
  );
}
