import { toast } from '@app/ui';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { t } from './messages.ts';

interface LazyDialogProps {
  onFailure: () => void;
  children: ReactNode;
}

/** A dialog whose code cannot be fetched must not take the running day off the screen. */
export function LazyDialog({ onFailure, children }: LazyDialogProps): ReactElement {
  function fail(): void {
    toast.error(t('dialogMissing'), { position: 'bottom-center' });
    onFailure();
  }
  return (
    <ErrorBoundary fallback={null} onError={fail}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
