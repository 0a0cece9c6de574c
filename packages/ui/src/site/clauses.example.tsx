import { Clauses } from '@app/ui';
import type { ReactElement } from 'react';

export default function ClausesExample(): ReactElement {
  return (
    <Clauses
      numbered
      title="Payments"
      summary="What you pay, and when."
      clauses={[
        { title: 'Price', text: 'You pay the price that is shown when you choose a plan.' },
        {
          title: 'Cancelling',
          text: 'You keep access until the end of the period that you paid for.',
        },
      ]}
    />
  );
}
