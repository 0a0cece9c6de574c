import { Button, CallToAction } from '@app/ui';
import type { ReactElement } from 'react';

export default function CallToActionExample(): ReactElement {
  return (
    <CallToAction
      title="Start with a free week"
      lead="You need no card, and nothing renews."
      actions={
        <Button asChild size="lg">
          <a href="#sign-up">Create an Account</a>
        </Button>
      }
    />
  );
}
