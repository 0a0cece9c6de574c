import {
  draftOf,
  readDraft,
  readTypedNumber,
  type DaySettings,
  type Draft,
  type SavedPlan,
} from '@app/tracker-kit';
import { PlanNameDialog, SavedPlans } from '@app/tracker-kit/react';
import { ConfirmDialog, toast } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useSavedPlans } from '../../../api/resources/saved-plans.ts';
import { useAction } from '../../../api/use-action.ts';
import { newId } from '../../../offline/device-id.ts';
import { t } from './messages.ts';
import { RetryNotice } from './retry-notice.tsx';
import { useDialogCall } from './use-dialog-call.ts';
import { toastError } from '../tracker-toast.ts';

interface Closable {
  onClose: () => void;
}

/** Names the form's settings, and keeps them for the chosen account. */
export function SavePlan({
  settings,
  onClose,
}: Closable & { settings: DaySettings }): ReactElement {
  const { create } = useSavedPlans();
  // One id for as long as the dialog is open, so that Save after a lost reply makes no second plan.
  const [id] = useState(newId);
  const { run, ...call } = useDialogCall(onClose);
  async function save(name: string): Promise<void> {
    await create({ id, name, settings });
    toast.success(t('saved.done', { name }));
  }
  return <PlanNameDialog {...call} onClose={onClose} onSave={(name) => run(() => save(name))} />;
}

function RenamePlan({ plan, onClose }: Closable & { plan: SavedPlan }): ReactElement {
  const { rename } = useSavedPlans();
  const { run, ...call } = useDialogCall(onClose);
  const save = (name: string): void => run(() => rename(plan.id, name));
  return <PlanNameDialog {...call} name={plan.name} onClose={onClose} onSave={save} />;
}

function DeletePlan({ plan, onClose }: Closable & { plan: SavedPlan }): ReactElement {
  const { remove } = useSavedPlans();
  const [confirm, busy] = useAction(() => remove(plan.id).then(onClose));
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      onConfirm={() => void confirm()}
      busy={busy}
      type="warning"
      title={t('saved.deleteTitle', { name: plan.name })}
      description={t('saved.deleteAbout')}
      confirmLabel={t('saved.delete')}
      confirmVariant="danger"
      cancelLabel={t('cancel')}
    />
  );
}

interface SavedPlanListProps {
  /** Init. Balance as it stands in the form. A saved plan never replaces it. */
  typedBalance: string;
  /** Says nothing of a failed load, where the page has said already that the server is out of reach. */
  isQuiet: boolean;
  onFill: (draft: Draft) => void;
  /** Left out on a running day, whose plan changes only through its form. */
  onStart: ((settings: DaySettings) => void) | undefined;
}

export function SavedPlanList({
  typedBalance,
  isQuiet,
  onFill,
  onStart,
}: SavedPlanListProps): ReactElement {
  const { plans, error, reload } = useSavedPlans();
  const [renamed, setRenamed] = useState<SavedPlan | null>(null);
  const [deleted, setDeleted] = useState<SavedPlan | null>(null);
  if (!plans && error && !isQuiet) return <RetryNotice text={t('saved.failed')} onRetry={reload} />;

  const balance = readTypedNumber('init_balance', typedBalance);
  const formOf = (plan: SavedPlan): Draft => ({
    ...draftOf(plan.settings),
    init_balance: typedBalance,
  });

  function start(plan: SavedPlan): void {
    const { settings } = readDraft(formOf(plan));
    if (settings) return onStart?.(settings);
    onFill(formOf(plan));
    toastError(t('saved.misfit', { name: plan.name }));
  }

  return (
    <>
      <SavedPlans
        plans={plans ?? []}
        balance={onStart && balance.ok ? balance.value : null}
        onStart={start}
        onFill={(plan) => onFill(formOf(plan))}
        onRename={setRenamed}
        onDelete={setDeleted}
      />
      {renamed && <RenamePlan plan={renamed} onClose={() => setRenamed(null)} />}
      {deleted && <DeletePlan plan={deleted} onClose={() => setDeleted(null)} />}
    </>
  );
}
