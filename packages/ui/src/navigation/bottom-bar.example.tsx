import { AppShell, Logo, PageFrame, TextCard } from '@app/ui';
import { Calculator, CalendarDays, Radio } from 'lucide-react';
import { useState, type ReactElement } from 'react';

export default function BottomBarExample(): ReactElement {
  const [page, setPage] = useState('Tracker');

  const items = [
    { label: 'Tracker', icon: <Calculator /> },
    { label: 'Signals', icon: <Radio /> },
    { label: 'History', icon: <CalendarDays /> },
  ].map((item) => ({ ...item, href: `#${item.label}`, onClick: () => setPage(item.label) }));

  return (
    <AppShell
      brand={<Logo name="S.O Tracker" />}
      items={items}
      bottomBarItems={items}
      hideTopBarOnPhone
      activeHref={`#${page}`}
    >
      <PageFrame title={page}>
        <TextCard text="The bar shows on a screen narrower than 768 px." />
      </PageFrame>
    </AppShell>
  );
}
