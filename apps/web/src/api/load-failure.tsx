import { Button, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from '../site/messages.ts';
import { messageOf } from './api-error.ts';

interface LoadFailureProps {
  /** What could not be loaded, as a sentence. */
  title: string;
  /** The result of a resource's hook. */
  read: { error: unknown; isValidating: boolean; mutate: () => Promise<unknown> };
  className?: string;
}

export function LoadFailure({ title, read, className }: LoadFailureProps): ReactElement {
  return (
    <EmptyState
      tone="error"
      title={title}
      description={messageOf(read.error)}
      className={className}
      action={
        <Button variant="secondary" loading={read.isValidating} onClick={() => void read.mutate()}>
          {t('retry')}
        </Button>
      }
    />
  );
}
