import type { User } from '@app/api/contract';
import { FormFrame, Select, StatGrid, TextField } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { LoadFailure } from '../../../api/load-failure.tsx';
import { formatEndDate } from '../../../plans/plan-text.ts';
import { usePlans } from '../../../api/resources/plans.ts';
import { t } from './messages.ts';

const DAY_MS = 86_400_000;

interface UpdatePlanFormProps {
  user: User;
  onSubmit: (planId: string) => Promise<void>;
}

export function UpdatePlanForm({ user, onSubmit }: UpdatePlanFormProps): ReactElement {
  const read = usePlans();
  const plans = read.data?.data;
  const { control, handleSubmit, formState } = useForm({ defaultValues: { planId: '' } });
  const rules = { required: t('update.required') };
  const { field, fieldState } = useController({ control, name: 'planId', rules });
  const { value, onChange, ref } = field;
  const [now] = useState(Date.now);
  if (!plans && read.error) return <LoadFailure title={t('update.plansFailure')} read={read} />;

  const end = user.is_active_plan && user.expires_at ? Date.parse(user.expires_at) : null;
  const chosen = plans?.find((plan) => plan.stripe_product_id === value);
  // A subscriber's end includes a renewal's grace, which new days overlap rather than follow.
  const start = user.renewal
    ? Math.max(now, Date.parse(user.days_end_at ?? '') || now)
    : (end ?? now);
  const newEnd = chosen && Math.max(end ?? now, start + chosen.days * DAY_MS);
  return (
    <FormFrame
      inDialog
      submitLabel={t('update')}
      busy={formState.isSubmitting}
      onSubmit={handleSubmit(({ planId }) => onSubmit(planId))}
    >
      <TextField label={t('email')} readOnly value={user.email} />
      <Select
        ref={ref}
        label={t('update.plan')}
        placeholder={t('update.choose')}
        disabled={!plans}
        options={(plans ?? []).map(({ stripe_product_id, name, days }) => ({
          value: stripe_product_id,
          label: t('update.option', { name, days }),
        }))}
        value={value}
        onValueChange={onChange}
        error={fieldState.error?.message}
      />
      <StatGrid
        variant="footer"
        aria-live="polite"
        stats={[
          { label: t('update.currentEnd'), value: end ? formatEndDate(end) : t('update.noEnd') },
          { label: t('update.newEnd'), value: newEnd ? formatEndDate(newEnd) : '—' },
        ]}
      />
    </FormFrame>
  );
}
