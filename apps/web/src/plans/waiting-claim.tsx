import { Alert, Button } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useMe } from '../api/resources/me.ts';
import { claimPath, formatPaid } from '../claims/claim-text.ts';
import { t } from '../claims/messages.ts';
import { useClaims } from '../claims/use-claims.ts';

/** Tells of a claim that waits, or of a refusal that has left the member without a plan. */
export function WaitingClaim({ className }: { className?: string }): ReactElement | null {
  const claims = useClaims().data?.data ?? [];
  const user = useMe({ revalidateOnMount: false }).data?.data;
  const [latest] = claims;
  const isLeftOut =
    latest?.status === 'refused' && user && (user.expires_at ?? '') < latest.created_at;
  const claim = claims.find(({ status }) => status === 'waiting') ?? (isLeftOut ? latest : null);
  if (!claim) return null;

  const isWaiting = claim.status === 'waiting';
  const values = { amount: formatPaid(claim), method: claim.method_name, plan: claim.plan_name };
  return (
    <Alert
      type={isWaiting ? 'info' : 'warning'}
      title={t(isWaiting ? 'waiting' : 'refused')}
      className={className}
      action={
        <Button asChild variant="secondary" size="sm">
          <Link to={claimPath(claim.id)}>{t('view')}</Link>
        </Button>
      }
    >
      {claim.reason ?? t('waiting.text', values)}
    </Alert>
  );
}
