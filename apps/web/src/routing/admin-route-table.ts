import { adminPaths } from './admin-paths.ts';
import { lazyPart } from './lazy-part.tsx';
import type { PageRoute } from './route-table.ts';

/** Loaded only for an admin, so a new page here costs a trader nothing. */
export const adminRouteTable: readonly PageRoute[] = [
  {
    path: adminPaths.users,
    access: 'admin',
    title: 'Users',
    description: 'Search the accounts and add days to a plan.',
    Page: lazyPart(() => import('../features/admin/users-page.tsx')),
  },
  {
    path: adminPaths.member,
    parent: adminPaths.users,
    access: 'admin',
    title: 'Member',
    description: 'The grants and payments of one member.',
    Page: lazyPart(() => import('../features/admin/member/member-page.tsx')),
  },
  {
    path: adminPaths.plans,
    access: 'admin',
    title: 'Plans',
    description: 'Edit the name, price and texts of each plan.',
    Page: lazyPart(() => import('../features/admin/plans/plans-page.tsx')),
  },
  {
    path: adminPaths.tutorials,
    access: 'admin',
    title: 'Tutorial library',
    description: 'Add, edit, reorder and delete sections and lectures.',
    Page: lazyPart(() => import('../features/admin/content/library-page.tsx')),
  },
  {
    path: adminPaths.welcomeVideo,
    access: 'admin',
    title: 'Welcome video',
    description: 'Choose the video on the home page.',
    Page: lazyPart(() => import('../features/admin/content/welcome-video-page.tsx')),
  },
  {
    path: adminPaths.site,
    access: 'admin',
    title: 'Site settings',
    description: 'Edit the name, texts, links and currency of the site.',
    Page: lazyPart(() => import('../features/admin/content/site-settings-page.tsx')),
  },
  {
    path: adminPaths.inbox,
    access: 'admin',
    title: 'Inbox',
    description: 'Messages from the contact form.',
    Page: lazyPart(() => import('../features/admin/inbox/inbox-page.tsx')),
  },
  {
    path: adminPaths.audit,
    access: 'admin',
    title: 'Audit log',
    description: 'Who changed what, and when.',
    Page: lazyPart(() => import('../features/admin/audit/audit-page.tsx')),
  },
  {
    path: adminPaths.setup,
    access: 'admin',
    title: 'Set-up',
    description: 'What is left to set up, and deliveries that keep failing.',
    Page: lazyPart(() => import('../features/admin/setup/setup-page.tsx')),
  },
];
