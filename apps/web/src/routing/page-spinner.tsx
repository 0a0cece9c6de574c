import { Spinner } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

export function PageSpinner(): ReactElement {
  return (
    <div className="grid min-h-[60dvh] place-items-center text-muted">
      <Spinner label={t('loading')} />
    </div>
  );
}
