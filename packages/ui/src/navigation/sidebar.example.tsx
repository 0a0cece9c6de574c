import { Button, Logo, PageHeader, Sidebar, type NavLink } from '@app/ui';
import { CreditCard, House } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function SidebarExample(): ReactElement {
  const [page, setPage] = useState('Overview');
  const [open, setOpen] = useState(false);

  // In an app, pass your router's link as `linkComponent` and its path as `activeHref`.
  const link = (label: string): NavLink => ({
    label,
    href: `#${label}`,
    onClick: () => setPage(label),
  });

  return (
    <div style={{ display: 'flex' }}>
      <Sidebar
        brand={<Logo name="S.O Tracker" />}
        items={[
          { ...link('Overview'), icon: <House /> },
          { label: 'Billing', icon: <CreditCard />, items: [link('Plans'), link('Payments')] },
        ]}
        activeHref={`#${page}`}
        mobileOpen={open}
        onMobileOpenChange={setOpen}
      />
      <main style={{ flex: 1, padding: 24 }}>
        <PageHeader
          title={page}
          actions={
            <Button variant="secondary" onClick={() => setOpen(true)}>
              Open as Overlay
            </Button>
          }
        />
      </main>
    </div>
  );
}
