import { Logo, SiteFooter } from '@app/ui';
import type { ReactElement } from 'react';

export default function SiteFooterExample(): ReactElement {
  return (
    <SiteFooter
      brand={<Logo name="S.O Tracker" />}
      tagline="An exact record of every session."
      groups={[
        {
          title: 'Product',
          links: [
            { label: 'Plans', href: '#plans' },
            { label: 'Contact', href: '#contact' },
          ],
        },
        {
          title: 'Legal',
          links: [
            { label: 'Terms', href: '#terms' },
            { label: 'Privacy', href: '#privacy' },
          ],
        },
      ]}
      note="Trading carries risk. You can lose all that you stake."
      copyright="© 2026 S.O Tracker"
    />
  );
}
