import { Button, EmptyState } from '@app/ui';
import type { ReactElement } from 'react';

export default function EmptyStateExample(): ReactElement {
  return (
    <EmptyState
      title="No days yet"
      description="Your results appear here after your first trade."
      action={
        <Button asChild>
          <a href="#tracker">Start a Day</a>
        </Button>
      }
    />
  );
}
