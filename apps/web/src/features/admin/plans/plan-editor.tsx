import type { AdminPlan, AdminPlansReply, PlanRequest } from '@app/api/contract';
import { fromCents } from '@app/tracker-kit';
import { Checkbox, TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { SaveForm } from '../parts/save-form.tsx';

interface PlanEditorProps {
  plan: AdminPlan;
  onSave: (body: PlanRequest) => Promise<AdminPlansReply>;
  onDone: () => void;
}

export function PlanEditor({ plan, onSave, onDone }: PlanEditorProps): ReactElement {
  const form = useForm({
    defaultValues: {
      name: plan.name,
      price: fromCents(BigInt(plan.price)),
      description: plan.description,
      features: plan.features.join('\n'),
      is_popular: plan.is_popular,
      stripe_product_id: plan.stripe_product_id ?? '',
    },
  });
  return (
    <SaveForm
      form={form}
      onSave={(values) =>
        onSave({ ...values, slug: plan.slug, features: values.features.split('\n') })
      }
      onDone={onDone}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label="Name" {...fieldOf(form, 'name')} />
        <MoneyField
          control={form.control}
          name="price"
          label="Price"
          currency={plan.currency}
          readOnly={plan.is_trial}
          hint={plan.is_trial ? 'The trial is always free.' : undefined}
        />
      </div>
      <TextArea label="Description" rows={2} {...fieldOf(form, 'description')} />
      <TextArea label="Features" rows={6} hint="One on each line." {...fieldOf(form, 'features')} />
      {!plan.is_trial && (
        <>
          <TextField
            label="Stripe product"
            placeholder="prod_"
            spellCheck={false}
            hint="Optional. Stripe files payments under it; the price is always the one above."
            {...fieldOf(form, 'stripe_product_id')}
          />
          <Checkbox
            label="Popular"
            hint="Shows the HOT SALE badge."
            {...fieldOf(form, 'is_popular')}
          />
        </>
      )}
    </SaveForm>
  );
}
