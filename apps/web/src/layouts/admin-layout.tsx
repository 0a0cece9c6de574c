import { Badge, type NavLink } from '@app/ui';
import { FilePen, Inbox, LayoutDashboard, ListChecks, ScrollText, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../features/admin/messages.ts';
import { adminPaths } from '../routing/admin-paths.ts';
import { adminRouteTable } from '../routing/admin-route-table.ts';
import { SignedInLayout } from './signed-in-layout.tsx';

function linkTo(page: keyof typeof adminPaths): NavLink {
  return { label: t(`${page}.title`), href: adminPaths[page] };
}

export function AdminLayout(): ReactElement {
  const content = [linkTo('tutorials'), linkTo('welcomeVideo'), linkTo('site')];
  return (
    <SignedInLayout
      items={[
        { label: t('dashboard'), href: adminPaths.users, icon: <LayoutDashboard /> },
        { ...linkTo('plans'), icon: <Tag /> },
        { label: t('content'), icon: <FilePen />, items: content },
        { ...linkTo('inbox'), icon: <Inbox /> },
        { ...linkTo('audit'), icon: <ScrollText /> },
        { ...linkTo('setup'), icon: <ListChecks /> },
      ]}
      routes={adminRouteTable}
      label={<Badge tone="accent">{t('role')}</Badge>}
    />
  );
}
