import {
  AppShell,
  Badge,
  Breadcrumb,
  Logo,
  MenuItem,
  UserMenu,
  type NavLink,
  type BreadcrumbProps,
} from '@app/ui';
import {
  CalendarRange,
  CirclePlay,
  FileUp,
  Gauge,
  Inbox,
  LayoutDashboard,
  ListChecks,
  LogOut,
  Radio,
  ScrollText,
  Tag,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { logAction } from '../log-action.ts';

const linksTo = (icons: Record<string, ReactElement>): (NavLink & { icon: ReactElement })[] =>
  Object.entries(icons).map(([label, icon]) => ({ label, icon, href: `#${label}` }));

const DAILY = linksTo({ Tracker: <Gauge />, Signals: <Radio />, History: <CalendarRange /> });
const MEMBER = [...DAILY, ...linksTo({ Tutorials: <CirclePlay />, Import: <FileUp /> })];
const CONSOLE = linksTo({
  Users: <LayoutDashboard />,
  'Signal desk': <Radio />,
  Inbox: <Inbox />,
  Plans: <Tag />,
  'Audit log': <ScrollText />,
  'Set-up': <ListChecks />,
});

const shared = {
  brand: <Logo name="S.O Tracker" />,
  actions: (
    <UserMenu name="Ana Souza" email="ana@example.com">
      <MenuItem onSelect={() => logAction('onSignOut')}>
        <LogOut />
        Sign out
      </MenuItem>
    </UserMenu>
  ),
};

const trailTo = (page: string): BreadcrumbProps['items'] => [
  { label: 'Home', href: '#' },
  { label: page },
];

/** The frame of a member's tracker. */
export function TrackerShell({ children }: { children: ReactNode }): ReactElement {
  return (
    <AppShell
      {...shared}
      items={MEMBER}
      bottomBarItems={DAILY}
      hideTopBarOnPhone
      activeHref="#Tracker"
      topBar={<Breadcrumb items={trailTo('Tracker')} />}
    >
      {children}
    </AppShell>
  );
}

/** The frame of the operator's console, with `page` marked in the sidebar. */
export function ConsoleShell({
  page,
  children,
}: {
  page: string;
  children: ReactNode;
}): ReactElement {
  return (
    <AppShell
      {...shared}
      items={CONSOLE}
      activeHref={`#${page}`}
      topBar={
        <>
          <Badge tone="accent">Super Admin</Badge>
          <Breadcrumb className="max-sm:hidden" items={trailTo(page)} />
        </>
      }
    >
      {children}
    </AppShell>
  );
}
