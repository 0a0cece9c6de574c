import type { ComponentType } from 'react';
import { t } from '../features/admin/messages.ts';
import { adminPaths } from './admin-paths.ts';
import { lazyPart } from './lazy-part.tsx';
import type { PageRoute } from './route-table.ts';

function page(
  name: keyof typeof adminPaths,
  load: () => Promise<{ default: ComponentType }>,
  parent?: string,
): PageRoute {
  return {
    path: adminPaths[name],
    parent,
    access: 'admin',
    get title() {
      return t(`${name}.title`);
    },
    get description() {
      return t(`${name}.summary`);
    },
    Page: lazyPart(load),
  };
}

/** Loaded only for an admin, so a new page here costs a trader nothing. */
export const adminRouteTable: readonly PageRoute[] = [
  page('users', () => import('../features/admin/users/users-page.tsx')),
  page('member', () => import('../features/admin/member/member-page.tsx'), adminPaths.users),
  page('plans', () => import('../features/admin/plans/plans-page.tsx')),
  page('tutorials', () => import('../features/admin/content/library-page.tsx')),
  page('welcomeVideo', () => import('../features/admin/content/welcome-video-page.tsx')),
  page('site', () => import('../features/admin/content/site-settings-page.tsx')),
  page('inbox', () => import('../features/admin/inbox/inbox-page.tsx')),
  page('audit', () => import('../features/admin/audit/audit-page.tsx')),
  page('setup', () => import('../features/admin/setup/setup-page.tsx')),
];
