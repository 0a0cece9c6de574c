import { Badge, type SidebarItem } from '@app/ui';
import { FilePen, Inbox, LayoutDashboard, ListChecks, ScrollText, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import { adminPaths } from '../routing/admin-paths.ts';
import { adminRouteTable } from '../routing/admin-route-table.ts';
import { SignedInLayout } from './signed-in-layout.tsx';

const ITEMS: SidebarItem[] = [
  { label: 'Dashboard', href: adminPaths.users, icon: <LayoutDashboard /> },
  { label: 'Plans', href: adminPaths.plans, icon: <Tag /> },
  {
    label: 'Content',
    icon: <FilePen />,
    items: [
      { label: 'Tutorial library', href: adminPaths.tutorials },
      { label: 'Welcome video', href: adminPaths.welcomeVideo },
      { label: 'Site settings', href: adminPaths.site },
    ],
  },
  { label: 'Inbox', href: adminPaths.inbox, icon: <Inbox /> },
  { label: 'Audit log', href: adminPaths.audit, icon: <ScrollText /> },
  { label: 'Set-up', href: adminPaths.setup, icon: <ListChecks /> },
];

export function AdminLayout(): ReactElement {
  return (
    <SignedInLayout
      items={ITEMS}
      routes={adminRouteTable}
      label={<Badge tone="accent">Super Admin</Badge>}
    />
  );
}
