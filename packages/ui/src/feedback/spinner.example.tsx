import { Spinner } from '@app/ui';
import type { ReactElement } from 'react';

export default function SpinnerExample(): ReactElement {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 12 }}>
      <Spinner />
      <output>Checking your payment</output>
    </div>
  );
}
