import type { User } from '@app/api/contract';
import { Alert, SitePage, TextCard, TextLink } from '@app/ui';
import { use, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useManualPayment } from '../../api/resources/claims.ts';
import { useSite } from '../../api/resources/site.ts';
import { BuyingNotice, ClearingNotice } from '../../plans/buying-notice.tsx';
import { PayAnotherWay } from '../../plans/pay-another-way.tsx';
import { PlanCards } from '../../plans/plan-cards.tsx';
import { hasUnpaidRenewal } from '../../plans/plan-notice.tsx';
import { formatEndDate } from '../../plans/plan-text.ts';
import { UnpaidNotice } from '../../plans/unpaid-notice.tsx';
import { WaitingClaim } from '../../plans/waiting-claim.tsx';
import { UserContext } from '../../session/use-user.ts';
import { ChosenPlan } from './chosen-plan.tsx';
import { t } from './messages.ts';
import { useCancelled } from './use-cancelled.ts';

function leadOf(user: User | null): string {
  if (user?.renewal?.status === 'renewing') {
    const { plan_name: plan, due_at } = user.renewal;
    return t('leadWithRenewal', { plan, date: formatEndDate(due_at) });
  }
  if (user?.is_active_plan && user.expires_at && !hasUnpaidRenewal(user))
    return t('leadWithPlan', { date: formatEndDate(user.expires_at) });
  return t('lead');
}

export default function PricingPage(): ReactElement {
  const user = use(UserContext);
  const { site } = useSite();
  const [search, setSearch] = useSearchParams();
  const chosenId = search.get('plan');
  const hasMethods = Boolean(useManualPayment().data?.data.methods.length);
  const isCancelled = useCancelled();
  const lead = leadOf(user);
  const link = (text: string): ReactNode =>
    site?.support_chat_url ? (
      <TextLink key="chat" href={site.support_chat_url} target="_blank" rel="noreferrer">
        {text}
      </TextLink>
    ) : (
      text
    );

  return (
    <SitePage title={t('title')} description={lead} inShell={user !== null}>
      <div className="flex flex-col gap-3">
        {isCancelled && <Alert title={t('cancelledTitle')}>{t('cancelledText')}</Alert>}
        <ClearingNotice />
        <UnpaidNotice />
        <WaitingClaim />
        <BuyingNotice />
      </div>
      <PlanCards variant="pricing" />
      <div className="grid gap-4 md:auto-cols-fr md:grid-flow-col">
        <PayAnotherWay headingLevel={2} />
        <TextCard
          title={t(hasMethods ? 'unlistedTitle' : 'cryptoTitle')}
          text={t.rich('cryptoText', { link })}
        />
      </div>
      {chosenId && <ChosenPlan id={chosenId} onClose={() => setSearch({}, { replace: true })} />}
    </SitePage>
  );
}
