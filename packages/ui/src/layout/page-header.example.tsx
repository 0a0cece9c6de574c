import { Breadcrumb, Button, PageHeader } from '@app/ui';
import type { ReactElement } from 'react';

export default function PageHeaderExample(): ReactElement {
  return (
    <PageHeader
      title="Ana Souza"
      description="A member since March 2026."
      breadcrumb={
        <Breadcrumb items={[{ label: 'Members', href: '#members' }, { label: 'Ana Souza' }]} />
      }
      actions={
        <Button asChild variant="secondary">
          <a href="#payments">See Payments</a>
        </Button>
      }
    />
  );
}
