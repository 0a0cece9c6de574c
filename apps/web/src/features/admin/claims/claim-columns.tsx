import type { QueuedClaim } from '@app/api/contract';
import { Badge, Button, CellText, type DataTableColumn } from '@app/ui';
import { ClaimBadge } from '../../../claims/claim-badge.tsx';
import { memberPage } from '../../../routing/admin-paths.ts';
import { formatMoment, formatSum } from '../parts/formats.ts';
import { PageLink } from '../parts/page-link.tsx';
import { t } from './messages.ts';
import type { Decision } from './verdict-dialogs.tsx';

export function claimColumns(
  onDecide: (decision: Decision) => void,
): DataTableColumn<QueuedClaim>[] {
  return [
    {
      header: t('buyer'),
      cell: ({ name, email, is_banned }) =>
        email ? (
          <CellText detail={email} badges={is_banned && <Badge tone="loss">{t('banned')}</Badge>}>
            <PageLink to={memberPage(email)}>
              <bdi>{name}</bdi>
            </PageLink>
          </CellText>
        ) : (
          <CellText tone="muted">{t('deleted')}</CellText>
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
