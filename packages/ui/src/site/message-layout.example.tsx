import { Button, EmptyState, LogoLink, MessageLayout } from '@app/ui';
import type { ReactElement } from 'react';

export default function MessageLayoutExample(): ReactElement {
  return (
    <MessageLayout brand={<LogoLink name="S.O Tracker" href="#home" />} footer="© 2026 S.O Tracker">
      <EmptyState
        headingLevel={1}
        title="Page not found"
        description="The address may have been mistyped."
        action={
          <Button asChild>
            <a href="#home">Go Home</a>
          </Button>
        }
      />
    </MessageLayout>
  );
}
