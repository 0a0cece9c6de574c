import type { QueuedClaim } from '@app/api/contract';
import { Button, CellText, type DataTableColumn } from '@app/ui';
import { ClaimBadge } from '../../../claims/claim-badge.tsx';
import { formatMoment, formatSum } from '../parts/formats.ts';
import { BuyerCell } from './buyer-cell.tsx';
import { t } from './messages.ts';
import type { Decision } from './verdict-dialogs.tsx';

export function claimColumns(
  onDecide: (decision: Decision) => void,
): DataTableColumn<QueuedClaim>[] {
  return [
    {
      header: t('buyer'),
      cell: ({ name, email, is_banned }) => (
        <BuyerCell name={name} email={email} isBanned={is_banned} />
      ),
    },
    {
      header: t('plan'),
      cell: ({ plan_name, days }) => (
        <CellText detail={t('plan.days', { days })}>{plan_name}</CellText>
      ),
    },
    { header: t('amount'), numeric: true, cell: formatSum },
    {
      header: t('reference'),
      onPhone: 'wide',
      cell: ({ reference, method_name: method, created_at }) => (
        <CellText detail={t('reference.sent', { method, moment: formatMoment(created_at) })}>
          <span translate="no">{reference}</span>
        </CellText>
      ),
    },
    {
      header: t('status'),
      onPhone: 'action',
      cell: (claim) =>
        claim.status === 'waiting' ? (
          <div className="flex gap-2">
            {(['refuse', 'approve'] as const).map((verdict) => (
              <Button
                key={verdict}
                size="sm"
                variant={verdict === 'approve' ? 'primary' : 'secondary'}
                aria-label={t(`${verdict}.named`, { email: claim.email ?? '' })}
                onClick={() => onDecide({ verdict, claim })}
              >
                {t(verdict)}
              </Button>
            ))}
          </div>
        ) : (
          <CellText detail={claim.reason}>
            <ClaimBadge status={claim.status} />
          </CellText>
        ),
    },
  ];
}
