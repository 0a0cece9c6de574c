import { lazy } from 'react';
import { adminPaths } from './admin-paths.ts';
import type { PageRoute } from './route-table.ts';

/** Loaded only for an admin, so a new page here costs a trader nothing. */
export const adminRouteTable: readonly PageRoute[] = [
  {
    path: adminPaths.users,
    access: 'admin',
    title: 'Users',
    description: 'Search the accounts and add days to a plan.',
    Page: lazy(() => import('../features/admin/users-page.tsx')),
  },
  {
    path: adminPaths.member,
    parent: adminPaths.users,
    access: 'admin',
    title: 'Member',
    description: 'The grants and payments of one member.',
    Page: lazy(() => import('../features/admin/member/member-page.tsx')),
  },
  {
    path: adminPaths.plans,
    access: 'admin',
    title: 'Plans',
    description: 'Edit the name, price and texts of each plan.',
    Page: lazy(() => import('../features/admin/plans/plans-page.tsx')),
  },
  {
    path: adminPaths.tutorials,
    access: 'admin',
    title: 'Tutorial library',
    description: 'Add, edit, reorder and delete sections and lectures.',
    Page: lazy(() => import('../features/admin/content/library-page.tsx')),
  },
  {
    path: adminPaths.welcomeVideo,
    access: 'admin',
    title: 'Welcome video',
    description: 'Choose the video on the home page.',
    Page: lazy(() => import('../features/admin/content/welcome-video-page.tsx')),
  },
  {
    path: adminPaths.site,
    access: 'admin',
    title: 'Site settings',
    description: 'Edit the name, texts, links and currency of the site.',
    Page: lazy(() => import('../features/admin/content/site-settings-page.tsx')),
  },
  {
    path: adminPaths.inbox,
    access: 'admin',
    title: 'Inbox',
    description: 'Messages from the contact form.',
    Page: lazy(() => import('../features/admin/inbox/inbox-page.tsx')),
  },
  {
    path: adminPaths.audit,
    access: 'admin',
    title: 'Audit log',
    description: 'Who changed what, and when.',
    Page: lazy(() => import('../features/admin/audit/audit-page.tsx')),
  },
  {
    path: adminPaths.setup,
    access: 'admin',
    title: 'Set-up',
    description: 'What is left to set up, and deliveries that keep failing.',
    Page: lazy(() => import('../features/admin/setup/setup-page.tsx')),
  },
];
