import { ProgressBar } from '@app/ui';
import type { ReactElement } from 'react';

export default function ProgressBarExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 360 }}>
      <ProgressBar label="Target" value={20} max={50} valueText="20.00 of 50.00" tone="gain" />
      <ProgressBar
        label="Loss limit"
        value={80}
        max={100}
        valueText="80.00 of 100.00"
        tone="warning"
      />
    </div>
  );
}
