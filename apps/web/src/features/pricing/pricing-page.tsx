import { Alert, SitePage, TextCard, TextLink } from '@app/ui';
import { use, type ReactElement, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useSite } from '../../api/resources/site.ts';
import { paths } from '../../paths.ts';
import { PlanCards } from '../../plans/plan-cards.tsx';
import { formatEndDate } from '../../plans/plan-text.ts';
import { UserContext } from '../../session/use-user.ts';
import { linkTo } from '../../site/links.tsx';
import { t as siteText } from '../../site/messages.ts';
import { t } from './messages.ts';

export default function PricingPage(): ReactElement {
  const user = use(UserContext);
  const { site } = useSite();
  const [search] = useSearchParams();
  const endsAt = user?.is_active_plan ? user.expires_at : null;
  const lead = endsAt ? t('leadWithPlan', { date: formatEndDate(endsAt) }) : t('lead');
  const rules = { warning: siteText('riskWarning'), ...linkTo(paths.privacy) };
  const link = (text: string): ReactNode =>
    site ? (
      <TextLink key="chat" href={site.support_chat_url} target="_blank" rel="noreferrer">
        {text}
      </TextLink>
    ) : (
      text
    );

  return (
    <SitePage title={t('title')} description={lead} inShell={user !== null}>
      {search.get('checkout') === 'cancelled' && (
        <Alert title={t('cancelledTitle')}>{t('cancelledText')}</Alert>
      )}
      <PlanCards variant="pricing" />
      <div className="grid gap-4 md:grid-cols-2">
        <TextCard title={t('cryptoTitle')} text={t.rich('cryptoText', { link })} />
        <TextCard title={t('beforeTitle')} text={t.rich('beforeText', rules)} />
      </div>
    </SitePage>
  );
}
