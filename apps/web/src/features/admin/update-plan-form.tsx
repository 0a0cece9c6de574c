import type { Plan, User } from '@app/api/contract';
import { Button, DialogClose, DialogFooter, Select, Stat, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { LoadFailure } from '../../api/load-failure.tsx';
import { formatEndDate } from '../../plans/plan-text.ts';
import { usePlans } from '../../plans/use-plans.ts';

const DAY_MS = 86_400_000;

interface UpdatePlanFormProps {
  user: User;
  onSubmit: (planId: string) => Promise<void>;
}

function EndDates({ user, plan }: { user: User; plan: Plan | undefined }): ReactElement {
  const [now] = useState(Date.now);
  const end = user.is_active_plan && user.expires_at ? Date.parse(user.expires_at) : null;
  return (
    <div aria-live="polite" className="grid grid-cols-2 gap-4 border-t border-border pt-4">
      <Stat
        size="sm"
        label="Current end date"
        value={end ? formatEndDate(end) : 'No active plan'}
      />
      <Stat
        size="sm"
        label="New end date"
        value={plan ? formatEndDate((end ?? now) + plan.days * DAY_MS) : '—'}
      />
    </div>
  );
}

export function UpdatePlanForm({ user, onSubmit }: UpdatePlanFormProps): ReactElement {
  const read = usePlans();
  const plans = read.data?.data;
  const form = useForm({ defaultValues: { planId: '' } });
  const { field, fieldState } = useController({
    control: form.control,
    name: 'planId',
    rules: { required: 'Please choose a plan.' },
  });
  const { value, onChange, ref } = field;
  const { isSubmitting } = form.formState;

  if (!plans && read.error)
    return <LoadFailure title="The plans could not be loaded" read={read} />;
  return (
    <form noValidate onSubmit={form.handleSubmit(({ planId }) => onSubmit(planId))}>
      <div className="flex flex-col gap-4">
        <TextField label="Email" readOnly value={user.email} />
        <Select
          ref={ref}
          label="Plan"
          placeholder="Choose Plan"
          disabled={!plans}
          options={(plans ?? []).map((plan) => ({
            value: plan.stripe_product_id,
            label: `${plan.name} (${plan.days} days)`,
          }))}
          value={value}
          onValueChange={onChange}
          error={fieldState.error?.message}
        />
        <EndDates user={user} plan={plans?.find((plan) => plan.stripe_product_id === value)} />
      </div>
      <DialogFooter>
        <DialogClose>Cancel</DialogClose>
        <Button type="submit" loading={isSubmitting}>
          Update Plan
        </Button>
      </DialogFooter>
    </form>
  );
}
