import { TextLink } from '@app/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';

export default function TextLinkExample(): ReactElement {
  return (
    <div>
      <p>
        By signing up you accept the <TextLink href="#terms">terms of use</TextLink>.
      </p>
      <TextLink href="#plans" standalone>
        See the plans <ArrowRight />
      </TextLink>
    </div>
  );
}
