import { AppShell, Breadcrumb, Logo, MenuItem, PageFrame, TextCard, UserMenu } from '@app/ui';
import { Calculator, CalendarDays, User } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function AppShellExample(): ReactElement {
  const [page, setPage] = useState('Tracker');

  // In an app, pass your router's link as `linkComponent` and its path as `activeHref`.
  const items = [
    { label: 'Tracker', icon: <Calculator /> },
    { label: 'History', icon: <CalendarDays /> },
    { label: 'Profile', icon: <User /> },
  ].map((item) => ({ ...item, href: `#${item.label}`, onClick: () => setPage(item.label) }));

  return (
    <AppShell
      brand={<Logo name="S.O Tracker" />}
      items={items}
      bottomBarItems={items}
      activeHref={`#${page}`}
      topBar={<Breadcrumb items={[{ label: page }]} />}
      actions={
        <UserMenu name="Ana Souza" email="ana@example.com">
          <MenuItem onSelect={() => setPage('Profile')}>Profile</MenuItem>
        </UserMenu>
      }
    >
      <PageFrame title={page}>
        <TextCard text="The page's cards go here." />
      </PageFrame>
    </AppShell>
  );
}
