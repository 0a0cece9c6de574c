import type { PaymentRecord } from '@app/api/contract';
import { Badge } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

export function PaymentBadge({ status }: Pick<PaymentRecord, 'status'>): ReactElement {
  const tone = status === 'paid' ? 'accent' : status === 'processing' ? 'neutral' : 'warning';
  return <Badge tone={tone}>{t(`status.${status}`)}</Badge>;
}
