import { Breadcrumb } from '@app/ui';
import type { ReactElement } from 'react';

export default function BreadcrumbExample(): ReactElement {
  return (
    <Breadcrumb
      items={[
        { label: 'Console', href: '#console' },
        { label: 'Members', href: '#members' },
        { label: 'Ana Souza' },
      ]}
    />
  );
}
