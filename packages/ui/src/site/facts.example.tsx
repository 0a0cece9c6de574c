import { Facts } from '@app/ui';
import type { ReactElement } from 'react';

export default function FactsExample(): ReactElement {
  return (
    <Facts
      facts={[
        { label: 'Plan', value: 'Monthly' },
        { label: 'Renews on', value: '17 June 2026' },
        { label: 'Email', value: 'ana@example.com', verbatim: true },
      ]}
    />
  );
}
