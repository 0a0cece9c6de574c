import { EmptyState } from '@app/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../../paths.ts';
import { LinkButton } from './link-button.tsx';

export default function PaymentErrorPage(): ReactElement {
  return (
    <EmptyState
      tone="error"
      headingLevel={1}
      icon={<CreditCard />}
      title="Payment Failed"
      description="The payment did not go through, so no days were added. If your bank shows a charge for it, please tell us."
      action={
        <>
          <LinkButton to={paths.signIn}>Try Again</LinkButton>
          <LinkButton to={paths.pricing} variant="secondary">
            See the plans
          </LinkButton>
          <LinkButton to={paths.contact} variant="secondary">
            Contact support
          </LinkButton>
        </>
      }
    />
  );
}
