import { Accordion, AccordionItem } from '@app/ui';
import type { ReactElement } from 'react';

export default function AccordionExample(): ReactElement {
  return (
    <Accordion defaultValue="cancel">
      <AccordionItem value="cancel" title="Can I cancel at any time?">
        Yes. You keep access until the end of the period that you paid for.
      </AccordionItem>
      <AccordionItem value="risk" title="Can I lose money?">
        Yes. Any stake can be lost, and no plan changes that.
      </AccordionItem>
    </Accordion>
  );
}
