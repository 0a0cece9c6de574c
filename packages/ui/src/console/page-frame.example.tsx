import { Button, PageFrame, StatGrid, TextCard } from '@app/ui';
import type { ReactElement } from 'react';

export default function PageFrameExample(): ReactElement {
  return (
    <PageFrame
      title="Overview"
      description="How the programme is doing this month."
      actions={
        <Button asChild variant="secondary">
          <a href="#payments">See Payments</a>
        </Button>
      }
    >
      <StatGrid
        variant="cards"
        stats={[
          { label: 'Members', value: '128' },
          { label: 'Revenue', value: '$4,785.00' },
        ]}
      />
      <TextCard title="Next renewal" text="Twelve plans renew on 1 June." />
    </PageFrame>
  );
}
