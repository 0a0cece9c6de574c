import { Button, TextCard } from '@app/ui';
import type { ReactElement } from 'react';

export default function TextCardExample(): ReactElement {
  return (
    <TextCard beside title="Your record" text="See every day that you have traded.">
      <Button asChild variant="secondary">
        <a href="#history">Open History</a>
      </Button>
    </TextCard>
  );
}
