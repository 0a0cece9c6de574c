import { Button, ShortNotice } from '@app/ui';
import type { ReactElement } from 'react';

export default function ShortNoticeExample(): ReactElement {
  return (
    <ShortNotice
      action={
        <Button asChild variant="secondary" size="sm">
          <a href="#plans">Renew</a>
        </Button>
      }
    >
      Your plan ends in 2 days
    </ShortNotice>
  );
}
