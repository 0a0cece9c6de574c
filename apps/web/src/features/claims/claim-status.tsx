import type { Claim } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import { Button, Card, ConfirmDialog, EmptyState, Facts, toast } from '@app/ui';
import { Hourglass, Undo2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { withdrawClaim } from '../../api/resources/claims.ts';
import { useAction } from '../../api/use-action.ts';
import { formatPaid, payPath } from '../../claims/claim-text.ts';
import { paths } from '../../paths.ts';
import { t } from './messages.ts';

const LOOKS = {
  waiting: { icon: <Hourglass /> },
  approved: { tone: 'success' },
  refused: { tone: 'error' },
  withdrawn: { icon: <Undo2 /> },
} as const;

interface ClaimStatusProps {
  claim: Claim;
  onChanged: () => Promise<unknown>;
}

export function ClaimStatus({ claim, onChanged }: ClaimStatusProps): ReactElement {
  const { id, status, plan_slug } = claim;
  const [params, setParams] = useSearchParams();
  const [isAsking, setIsAsking] = useState(false);
  const [withdraw, busy] = useAction(async () => {
    const message = await withdrawClaim(id).finally(async () => {
      await onChanged();
      setIsAsking(false);
    });
    toast.success(message);
  });
  // So that the page stays on this claim once it is decided.
  useEffect(() => {
    if (params.get('claim') !== id) setParams({ claim: id }, { replace: true });
  }, [id, params, setParams]);

  const action =
    status === 'waiting' ? (
      <div className="flex flex-wrap justify-center gap-2">
        <Button variant="secondary" onClick={() => setIsAsking(true)}>
          {t('withdraw')}
        </Button>
        <Button asChild variant="ghost">
          <Link to={`${paths.manualPayment}?another=1`}>{t('another')}</Link>
        </Button>
      </div>
    ) : (
      <Button asChild>
        {status === 'approved' ? (
          <Link to={paths.tracker}>{t('openTracker')}</Link>
        ) : (
          <Link to={`${payPath(plan_slug)}&another=1`}>{t('sendAgain')}</Link>
        )}
      </Button>
    );

  return (
    <>
      <Card aria-live="polite">
        <EmptyState
          {...LOOKS[status]}
          key={status}
          headingLevel={2}
          title={t(`${status}.title`)}
          description={status === 'refused' ? claim.reason : t(`${status}.text`)}
          action={action}
        />
      </Card>
      <Card title={t('details')}>
        <Facts
          facts={[
            { label: t('plan'), value: claim.plan_name },
            { label: t('sentAmount'), value: formatPaid(claim), verbatim: true },
            { label: t('reference'), value: claim.reference, verbatim: true },
            { label: t('sentMethod'), value: claim.method_name },
            { label: t('sentAt'), value: formatInstant(claim.created_at, 'moment') },
          ]}
        />
      </Card>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        type="warning"
        title={t('withdraw.question')}
        description={t('withdraw.text')}
        confirmLabel={t('withdraw')}
        cancelLabel={t('keep')}
        busy={busy}
        onConfirm={withdraw}
      />
    </>
  );
}
