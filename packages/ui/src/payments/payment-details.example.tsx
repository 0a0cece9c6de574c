import { PaymentDetails } from '@app/ui';
import type { ReactElement } from 'react';

export default function PaymentDetailsExample(): ReactElement {
  return (
    <PaymentDetails
      name="Bank transfer"
      instructions="Send exactly $49.00, then enter the transfer's reference."
      address="XX00 EXAMPLE 0000 1234 5678"
    />
  );
}
