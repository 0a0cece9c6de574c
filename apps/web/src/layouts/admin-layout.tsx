import { Badge, type NavLink, type SidebarItem } from '@app/ui';
import { FilePen, Gauge, Settings2, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../features/admin/messages.ts';
import { paths } from '../paths.ts';
import { adminPaths } from '../routing/admin-paths.ts';
import { pagesFor, type ConsoleRoute } from '../routing/admin-route-table.ts';
import { useUser } from '../session/use-user.ts';
import { SignedInLayout } from './signed-in-layout.tsx';

const GROUP_ICONS = { money: Wallet, content: FilePen, manage: Settings2 };

function linkTo({ path, title }: ConsoleRoute): NavLink {
  return { label: path === adminPaths.users ? t('dashboard') : title, href: path };
}

/** A submenu stands where its first page does. With one page in it, it is that page's link. */
function sidebarOf(pages: ConsoleRoute[]): SidebarItem[] {
  return pages.flatMap((page): SidebarItem[] => {
    if (!page.group) return page.icon ? [{ ...linkTo(page), icon: <page.icon /> }] : [];
    const grouped = pages.filter(({ group }) => group === page.group);
    if (page !== grouped[0]) return [];
    const Icon = GROUP_ICONS[page.group];
    return grouped.length === 1
      ? [{ ...linkTo(page), icon: <Icon /> }]
      : [{ label: t(page.group), icon: <Icon />, items: grouped.map(linkTo) }];
  });
}

export function AdminLayout(): ReactElement {
  const { role } = useUser();
  const pages = pagesFor(role);
  return (
    <SignedInLayout
      items={[...sidebarOf(pages), { label: t('tracker'), href: paths.tracker, icon: <Gauge /> }]}
      routes={pages}
      label={<Badge tone="accent">{t('role', { role: role ?? 'owner' })}</Badge>}
    />
  );
}
