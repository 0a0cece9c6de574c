import { Suspense, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { t } from './messages.ts';
import { toastError } from './tracker-toast.ts';

interface LazyDialogProps {
  onFailure: () => void;
  children: ReactNode;
}

/** A dialog whose code cannot be fetched must not take the running day off the screen. */
export function LazyDialog({ onFailure, children }: LazyDialogProps): ReactElement {
  function fail(): void {
    toastError(t('dialogMissing'));
    onFailure();
  }
  return (
    <ErrorBoundary fallback={null} onError={fail}>
      <Suspense>{children}</Suspense>
    </ErrorBoundary>
  );
}
