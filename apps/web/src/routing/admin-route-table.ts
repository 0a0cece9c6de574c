import type { Role, StaffAccess } from '@app/api/contract';
import {
  Inbox,
  LayoutDashboard,
  ListChecks,
  Radio,
  ScrollText,
  Tag,
  type LucideIcon,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { t } from '../features/admin/messages.ts';
import { adminPaths } from './admin-paths.ts';
import { lazyPart } from './lazy-part.tsx';
import type { PageRoute } from './route-table.ts';

/** A page with an `icon` has its own line in the sidebar, and one with a `group` is in that submenu. */
interface Placing extends Pick<PageRoute, 'parent'> {
  /** What its calls declare. Left out, it is for owners. */
  needs?: StaffAccess;
  icon?: LucideIcon;
  group?: 'money' | 'content' | 'manage';
}

export type ConsoleRoute = PageRoute & Placing;

function page(
  name: keyof typeof adminPaths,
  load: () => Promise<{ default: ComponentType }>,
  placing: Placing = {},
): ConsoleRoute {
  return {
    path: adminPaths[name],
    ...placing,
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
export const adminRouteTable: readonly ConsoleRoute[] = [
  page('users', () => import('../features/admin/users/users-page.tsx'), {
    needs: 'support',
    icon: LayoutDashboard,
  }),
  page('member', () => import('../features/admin/member/member-page.tsx'), {
    needs: 'support',
    parent: adminPaths.users,
  }),
  page('desk', () => import('../features/admin/desk/desk-page.tsx'), {
    needs: 'desk',
    icon: Radio,
  }),
  page('inbox', () => import('../features/admin/inbox/inbox-page.tsx'), {
    needs: 'support',
    icon: Inbox,
  }),
  page('plans', () => import('../features/admin/plans/plans-page.tsx'), { icon: Tag }),
  page('claims', () => import('../features/admin/claims/claims-page.tsx'), {
    needs: 'support',
    group: 'money',
  }),
  page('payments', () => import('../features/admin/payments/payments-page.tsx'), {
    group: 'money',
  }),
  page('numbers', () => import('../features/admin/numbers/numbers-page.tsx'), { group: 'money' }),
  page('paymentMethods', () => import('../features/admin/claims/methods-page.tsx'), {
    group: 'money',
  }),
  page('tutorials', () => import('../features/admin/content/library-page.tsx'), {
    group: 'content',
  }),
  page('welcomeVideo', () => import('../features/admin/content/welcome-video-page.tsx'), {
    group: 'content',
  }),
  page('announcements', () => import('../features/admin/announcements/announcements-page.tsx'), {
    group: 'content',
  }),
  page('pages', () => import('../features/admin/content/pages-page.tsx'), { group: 'content' }),
  page('brand', () => import('../features/admin/content/brand-page.tsx'), { group: 'content' }),
  page('languages', () => import('../features/admin/languages/languages-page.tsx'), {
    group: 'content',
  }),
  page('site', () => import('../features/admin/content/site-settings-page.tsx'), {
    group: 'content',
  }),
  page('staff', () => import('../features/admin/staff/staff-page.tsx'), { group: 'manage' }),
  page('mail', () => import('../features/admin/mail/mail-page.tsx'), { group: 'manage' }),
  page('moveIn', () => import('../features/admin/move-in/move-in-page.tsx'), { group: 'manage' }),
  page('audit', () => import('../features/admin/audit/audit-page.tsx'), { icon: ScrollText }),
  page('setup', () => import('../features/admin/setup/setup-page.tsx'), { icon: ListChecks }),
];

/** The pages that a role may see, in the sidebar's order. The server checks each call again. */
export function pagesFor(role: Role | null): ConsoleRoute[] {
  return adminRouteTable.filter(
    ({ needs }) => role === 'owner' || (role !== null && (needs === role || needs === 'staff')),
  );
}
