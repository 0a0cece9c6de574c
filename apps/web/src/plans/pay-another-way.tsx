import { formatList } from '@app/messages/formats';
import { TextCard } from '@app/ui';
import type { ReactNode } from 'react';
import { useManualPayment } from '../api/resources/claims.ts';
import { payPath } from '../claims/claim-text.ts';
import { paths } from '../paths.ts';
import { LinkButton } from '../site/links.tsx';
import { t } from './messages.ts';

interface PayAnotherWayProps {
  /** The plan already chosen, if one is. */
  planId?: string;
  headingLevel: 2 | 3;
}

/** The way to the payment methods that are not cards. */
export function PayAnotherWay({ planId, headingLevel }: PayAnotherWayProps): ReactNode {
  const methods = useManualPayment().data?.data.methods ?? [];
  if (methods.length === 0) return null;
  return (
    <TextCard
      beside
      headingLevel={headingLevel}
      title={t('noCardTitle')}
      text={t('noCardText', { methods: formatList(methods) })}
    >
      <LinkButton to={planId ? payPath(planId) : paths.manualPayment} variant="secondary">
        {t('payAnotherWay')}
      </LinkButton>
    </TextCard>
  );
}
