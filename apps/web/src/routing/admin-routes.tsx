import type { ReactElement } from 'react';
import { Navigate, Route, Routes } from 'react-router-dom';
import { AdminLayout } from '../layouts/admin-layout.tsx';
import { PlainLayout } from '../layouts/plain-layout.tsx';
import { paths } from '../paths.ts';
import { adminRouteTable } from './admin-route-table.ts';
import { notFound } from './route-table.ts';
import { RoutedPage } from './routed-page.tsx';

/** Everything under /admin. Its paths are matched from there. */
export default function AdminRoutes(): ReactElement {
  return (
    <Routes>
      <Route index element={<Navigate to={paths.adminDashboard} replace />} />
      <Route element={<AdminLayout />}>
        {adminRouteTable.map((route) => (
          <Route
            key={route.path}
            path={route.path.slice(paths.admin.length)}
            element={<RoutedPage key={route.path} route={route} />}
          />
        ))}
      </Route>
      <Route element={<PlainLayout />}>
        <Route path="*" element={<RoutedPage route={notFound} />} />
      </Route>
    </Routes>
  );
}
