import { EmptyState } from '@app/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from './messages.ts';
import { TryAgain } from './try-again.tsx';
import { waysOn } from './ways-on.tsx';

export default function PaymentErrorPage(): ReactElement {
  const failed = useLocation().state as { planId?: string } | null;
  return (
    <EmptyState
      tone="error"
      headingLevel={1}
      icon={<CreditCard />}
      title={t('failedTitle')}
      description={t('failedText')}
      action={
        <>
          <TryAgain planId={failed?.planId} />
          {waysOn('seePlans', 'support')}
        </>
      }
    />
  );
}
