import { Alert, Card, TextLink } from '@app/ui';
import { use, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { PlanCards } from '../../plans/plan-cards.tsx';
import { formatEndDate } from '../../plans/plan-text.ts';
import { UserContext } from '../../session/use-user.ts';
import { RISK_WARNING } from '../../site/risk-warning.ts';
import { SitePage } from '../../site/site-page.tsx';
import { useSite } from '../../site/use-site.ts';

export default function PricingPage(): ReactElement {
  const user = use(UserContext);
  const { site } = useSite();
  const [search] = useSearchParams();
  const endsAt = user?.is_active_plan ? user.expires_at : null;

  return (
    <SitePage
      title="Simple, Transparent Pricing for Everyone"
      description={
        endsAt
          ? `Your access runs until ${formatEndDate(endsAt)}. Any plan you choose adds its days to that.`
          : 'Pay once for a set number of days. No plan renews by itself, so there is nothing to cancel.'
      }
    >
      {search.get('checkout') === 'cancelled' && (
        <Alert title="Checkout cancelled">
          You left before paying, so nothing was charged. Choose a plan whenever you are ready.
        </Alert>
      )}
      <PlanCards variant="pricing" />
      <div className="grid gap-4 md:grid-cols-2">
        <Card title="Paying with crypto?" bodyClassName="-mt-2 text-sm/6 text-muted">
          {site ? (
            <TextLink href={site.support_chat_url} target="_blank" rel="noreferrer">
              Contact support on the messaging app
            </TextLink>
          ) : (
            'Contact support on the messaging app'
          )}{' '}
          and send a screenshot as proof of your payment. You will then be added to the signal
          channel.
        </Card>
        <Card title="Before you buy" bodyClassName="-mt-2 text-sm/6 text-muted">
          {RISK_WARNING} Payments are not refunded, so please{' '}
          <TextLink asChild>
            <Link to={paths.privacy}>read the rules</Link>
          </TextLink>{' '}
          first.
        </Card>
      </div>
    </SitePage>
  );
}
