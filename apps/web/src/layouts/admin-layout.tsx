import { Badge, type SidebarItem } from '@app/ui';
import { LayoutDashboard } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../paths.ts';
import { SignedInLayout } from './signed-in-layout.tsx';

const ITEMS: SidebarItem[] = [
  { label: 'Dashboard', href: paths.adminDashboard, icon: <LayoutDashboard /> },
];

export default function AdminLayout(): ReactElement {
  return <SignedInLayout items={ITEMS} label={<Badge tone="accent">Super Admin</Badge>} />;
}
