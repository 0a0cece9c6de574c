import { Spinner } from '@app/ui';
import type { ReactElement } from 'react';

export function PageSpinner(): ReactElement {
  return (
    <div className="grid min-h-[60dvh] place-items-center text-muted">
      <Spinner label="Loading" />
    </div>
  );
}
