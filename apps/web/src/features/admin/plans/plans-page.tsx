import type { AdminPlan } from '@app/api/contract';
import { Button, ItemActions, PageFrame, toast } from '@app/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../../api/api-error.ts';
import { useAdminPlans } from '../../../api/resources/admin-plans.ts';
import { Loaded } from '../parts/loaded.tsx';
import { OutdatedTexts } from '../parts/outdated-texts.tsx';
import { t } from './messages.ts';
import { PlanEditor } from './plan-editor.tsx';
import { PlanSummary } from './plan-summary.tsx';

export default function PlansPage(): ReactElement {
  const { read, add, save, reorder } = useAdminPlans();
  /** With no slug, a new plan. */
  const [editing, setEditing] = useState<{ slug?: string } | null>(null);
  const stored = read.data?.data ?? [];
  const model = stored.find(({ is_trial }) => !is_trial);
  const onReorder = (plans: AdminPlan[]): void =>
    void reorder(plans).catch((error: unknown) => toast.error(messageOf(error)));

  return (
    <PageFrame
      title={t('title')}
      description={t('description')}
      actions={
        <Button disabled={!model} onClick={() => setEditing({})}>
          <Plus />
          {t('add')}
        </Button>
      }
    >
      <OutdatedTexts kind="plan" stored={read.data} />
      <div className="grid gap-4 md:grid-cols-2">
        <Loaded read={read} failure={t('failure')} cards={4}>
          {(plans) =>
            plans.map((plan, index) => (
              <PlanSummary
                key={plan.slug}
                plan={plan}
                actions={
                  <ItemActions
                    name={plan.name}
                    items={plans}
                    index={index}
                    onReorder={onReorder}
                    onEdit={() => setEditing({ slug: plan.slug })}
                  />
                }
              />
            ))
          }
        </Loaded>
      </div>
      {editing && model && (
        <PlanEditor
          plan={stored.find(({ slug }) => slug === editing.slug)}
          model={model}
          add={add}
          save={save}
          onClose={() => setEditing(null)}
        />
      )}
    </PageFrame>
  );
}
