import type { AdminPlan } from '@app/api/contract';
import { Badge, Button, PageFrame, SummaryCard } from '@app/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useAdminPlans } from '../../../api/resources/admin-plans.ts';
import { formatPrice } from '../../../plans/plan-text.ts';
import { Loaded } from '../parts/loaded.tsx';
import { t } from './messages.ts';
import { PlanEditor } from './plan-editor.tsx';

function PlanSummary({ plan, onEdit }: { plan: AdminPlan; onEdit: () => void }): ReactElement {
  const { name, days, is_trial, stripe_product_id: id } = plan;
  const product = id ? t('product.linked', { id }) : t('product.none');
  const popular = plan.is_popular && <Badge tone="accent">{t('popular')}</Badge>;
  return (
    <SummaryCard
      title={name}
      label={t('priceFor', { days })}
      value={formatPrice(plan)}
      badge={is_trial ? <Badge tone="gain">{t('trial')}</Badge> : popular}
      description={plan.description}
      points={plan.features}
      footnote={is_trial ? t('trial.note') : product}
      actions={
        <Button
          variant="secondary"
          size="sm"
          aria-label={t('edit.named', { name })}
          onClick={onEdit}
        >
          <Pencil />
          {t('edit')}
        </Button>
      }
    />
  );
}

export default function PlansPage(): ReactElement {
  const { read, save } = useAdminPlans();
  const [editing, setEditing] = useState<AdminPlan | null>(null);
  return (
    <PageFrame title={t('title')} description={t('description')}>
      <div className="grid gap-4 md:grid-cols-2">
        <Loaded read={read} failure={t('failure')} cards={4}>
          {(plans) =>
            plans.map((plan) => (
              <PlanSummary key={plan.slug} plan={plan} onEdit={() => setEditing(plan)} />
            ))
          }
        </Loaded>
      </div>
      {editing && <PlanEditor plan={editing} onSave={save} onClose={() => setEditing(null)} />}
    </PageFrame>
  );
}
