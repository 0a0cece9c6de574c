import type { AdminPlan } from '@app/api/contract';
import { Badge, SummaryCard, TextLink } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { planPath } from '../../../paths.ts';
import { formatPrice } from '../../../plans/plan-text.ts';
import { t } from './messages.ts';

function badgeOf({ status, is_trial, is_popular, price, lowest_price }: AdminPlan): ReactNode {
  if (status !== 'retired' && price < lowest_price)
    return <Badge tone="warning">{t('tooCheap')}</Badge>;
  if (status !== 'listed') return <Badge>{t('status.name', { status })}</Badge>;
  if (is_trial) return <Badge tone="gain">{t('trial')}</Badge>;
  return is_popular && <Badge tone="accent">{t('popular')}</Badge>;
}

function footnoteOf(plan: AdminPlan): ReactNode {
  const { slug, status, currency, lowest_price, stripe_product_id: id } = plan;
  if (status === 'retired') return t('status.hint', { status });
  if (plan.price < lowest_price)
    return t('tooCheap.note', { lowest: formatPrice({ price: lowest_price, currency }) });
  if (status === 'hidden') {
    const address = new URL(planPath(slug), location.origin).href;
    const link = (text: string): ReactElement => (
      <TextLink key="link" href={address} target="_blank" translate="no">
        {text}
      </TextLink>
    );
    return t.rich('hidden.note', { address, link });
  }
  if (plan.is_trial) return t('trial.note');
  return id ? t('product.linked', { id }) : t('product.none');
}

export function PlanSummary({
  plan,
  actions,
}: {
  plan: AdminPlan;
  actions: ReactNode;
}): ReactElement {
  return (
    <SummaryCard
      title={plan.name}
      label={t(plan.renews ? 'priceEvery' : 'priceFor', { days: plan.days })}
      value={formatPrice(plan)}
      badge={badgeOf(plan)}
      description={plan.description}
      points={plan.features}
      footnote={footnoteOf(plan)}
      actions={actions}
    />
  );
}
