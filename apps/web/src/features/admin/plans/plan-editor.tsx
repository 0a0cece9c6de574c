import type { AdminPlan } from '@app/api/contract';
import { fromCents } from '@app/tracker-kit';
import { Checkbox, TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import type { SavePlan } from '../../../api/resources/admin-plans.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

interface PlanEditorProps {
  plan: AdminPlan;
  onSave: SavePlan;
  onClose: () => void;
}

export function PlanEditor({ plan, onSave, onClose }: PlanEditorProps): ReactElement {
  const { slug, name, days, description, is_popular, is_trial } = plan;
  const form = useForm({
    defaultValues: {
      name,
      description,
      is_popular,
      price: fromCents(BigInt(plan.price)),
      features: plan.features.join('\n'),
      stripe_product_id: plan.stripe_product_id ?? '',
    },
  });
  const title = t('edit.named', { name });
  return (
    <SaveForm
      form={form}
      dialog={{ title, description: t('edit.description', { days }), onClose }}
      onSave={(values) => onSave({ ...values, slug, features: values.features.split('\n') })}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField label={t('name')} {...fieldOf(form, 'name')} />
        <MoneyField
          control={form.control}
          name="price"
          label={t('price')}
          currency={plan.currency}
          readOnly={is_trial}
          hint={is_trial ? t('price.trial') : undefined}
        />
      </div>
      <TextArea label={t('about')} rows={2} {...fieldOf(form, 'description')} />
      <TextArea
        label={t('features')}
        rows={6}
        hint={t('features.hint')}
        {...fieldOf(form, 'features')}
      />
      {!is_trial && (
        <>
          <TextField
            label={t('product')}
            placeholder="prod_"
            spellCheck={false}
            hint={t('product.hint')}
            {...fieldOf(form, 'stripe_product_id')}
          />
          <Checkbox
            label={t('popular')}
            hint={t('popular.hint')}
            {...fieldOf(form, 'is_popular')}
          />
        </>
      )}
    </SaveForm>
  );
}
