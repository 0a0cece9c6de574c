import type { AdminPlan, AdminPlansReply, PlanRequest } from '@app/api/contract';
import { Badge, Button, Card, Dialog, PageHeader, Stat } from '@app/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request } from '../../../api/client.ts';
import { formatPrice } from '../../../plans/plan-text.ts';
import { usePlans } from '../../../plans/use-plans.ts';
import { countOf } from '../parts/admin-text.ts';
import { Loaded } from '../parts/loaded.tsx';
import { useFresh } from '../parts/use-fresh.ts';
import { PlanEditor } from './plan-editor.tsx';

function PlanSummary({ plan, onEdit }: { plan: AdminPlan; onEdit: () => void }): ReactElement {
  return (
    <Card
      title={plan.name}
      actions={
        <Button variant="secondary" size="sm" aria-label={`Edit ${plan.name}`} onClick={onEdit}>
          <Pencil />
          Edit
        </Button>
      }
      bodyClassName="flex flex-col gap-3 text-sm wrap-anywhere"
    >
      <div className="flex items-end justify-between gap-3">
        <Stat
          size="lg"
          label={`Price for ${countOf(plan.days, 'day')}`}
          value={formatPrice(plan)}
        />
        {plan.is_trial && (
          <Badge tone="gain" className="mb-1.5">
            Trial
          </Badge>
        )}
        {plan.is_popular && !plan.is_trial && (
          <Badge tone="accent" className="mb-1.5">
            Popular
          </Badge>
        )}
      </div>
      <p>{plan.description}</p>
      <ul className="flex-1 list-disc pl-5 text-muted">
        {plan.features.map((feature, index) => (
          <li key={index}>{feature}</li>
        ))}
      </ul>
      <p className="border-t border-border pt-3 text-xs text-muted">
        {plan.is_trial
          ? 'Granted at once, with no card.'
          : `Stripe product: ${plan.stripe_product_id ?? 'none linked'}`}
      </p>
    </Card>
  );
}

export default function PlansPage(): ReactElement {
  const read = useFresh<AdminPlansReply>('/admin/plans');
  const onSale = usePlans();
  const [editing, setEditing] = useState<AdminPlan | null>(null);
  const close = (): void => setEditing(null);

  async function save(body: PlanRequest): Promise<AdminPlansReply> {
    const reply = await request<AdminPlansReply>('/admin/plans', { method: 'PUT', body });
    await read.mutate(reply, { revalidate: false });
    void onSale.mutate();
    return reply;
  }

  return (
    <div className="flex flex-col gap-6">
      <PageHeader
        title="Plans"
        description="A change shows on Pricing at once. A checkout that is already open keeps its price."
      />
      <div className="grid gap-4 md:grid-cols-2">
        <Loaded read={read} failure="The plans could not be loaded" cards={4}>
          {({ data }) =>
            data.map((plan) => (
              <PlanSummary key={plan.slug} plan={plan} onEdit={() => setEditing(plan)} />
            ))
          }
        </Loaded>
      </div>
      {editing && (
        <Dialog
          open
          onOpenChange={close}
          title={`Edit ${editing.name}`}
          description={`This plan gives ${countOf(editing.days, 'day')} of access.`}
        >
          <PlanEditor plan={editing} onSave={save} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
