import { Card, Skeleton } from '@app/ui';
import type { ReactElement } from 'react';

export default function SkeletonExample(): ReactElement {
  return (
    <Card title="Today" aria-busy>
      <div style={{ display: 'grid', gap: 12 }}>
        <Skeleton style={{ width: 160, height: 32 }} />
        <Skeleton />
        <Skeleton style={{ width: '60%' }} />
      </div>
    </Card>
  );
}
