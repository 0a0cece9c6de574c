import { Stat } from '@app/ui';
import type { ReactElement } from 'react';

export default function StatExample(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 32 }}>
      <Stat size="lg" label="Balance" value="$987.40" hint="From $1,000.00" />
      <Stat size="lg" label="Result" value="−$12.60" tone="loss" />
    </div>
  );
}
