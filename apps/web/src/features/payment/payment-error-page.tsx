import { EmptyState } from '@app/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from './messages.ts';
import { waysOn } from './ways-on.tsx';

export default function PaymentErrorPage(): ReactElement {
  return (
    <EmptyState
      tone="error"
      headingLevel={1}
      icon={<CreditCard />}
      title={t('failedTitle')}
      description={t('failedText')}
      action={waysOn('tryAgain', 'seePlans', 'support')}
    />
  );
}
