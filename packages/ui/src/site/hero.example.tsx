import { Button, Hero } from '@app/ui';
import type { ReactElement } from 'react';

export default function HeroExample(): ReactElement {
  return (
    <Hero
      tagline="Seven days free"
      headline="Know your next stake"
      lead="Plan the day, mark each trade, and see what it really cost."
      actions={
        <Button asChild size="lg">
          <a href="#sign-up">Start Free</a>
        </Button>
      }
      note="Trading carries risk. You can lose all that you stake."
    />
  );
}
