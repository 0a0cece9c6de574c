import type { AdminPlan } from '@app/api/contract';
import { fromCents } from '@app/tracker-kit';
import { Checkbox, SegmentedControl, TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import type { AdminPlans } from '../../../api/resources/admin-plans.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { plainAmount, plainCount } from '../parts/plain-numbers.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

const STATUSES = ['listed', 'hidden', 'retired'] as const;

interface PlanEditorProps extends Pick<AdminPlans, 'add' | 'save'> {
  /** The plan as it now stands, or none for a new one. */
  plan: AdminPlan | undefined;
  /** A new plan starts with these. */
  model: Pick<AdminPlan, 'currency' | 'features'>;
  onClose: () => void;
}

export function PlanEditor({ plan, model, add, save, onClose }: PlanEditorProps): ReactElement {
  const { currency, features } = plan ?? model;
  const isTrial = plan?.is_trial ?? false;
  // The fields that nobody has typed in follow the stored plan, so a save undoes no newer change.
  const form = useForm({
    resetOptions: { keepDirtyValues: true, keepErrors: true },
    values: {
      name: plan?.name ?? '',
      price: plan ? fromCents(BigInt(plan.price)) : '',
      days: String(plan?.days ?? 30),
      renews: plan?.renews ?? false,
      description: plan?.description ?? '',
      features: features.join('\n'),
      status: plan?.status ?? 'listed',
      is_popular: plan?.is_popular ?? false,
      stripe_product_id: plan?.stripe_product_id ?? '',
    },
  });
  const { field: status } = useController({ control: form.control, name: 'status' });
  const dialog = plan
    ? { title: t('edit.named', { name: plan.name }), description: t('edit.description'), onClose }
    : { title: t('add.title'), onClose };

  return (
    <SaveForm
      form={form}
      dialog={dialog}
      submitLabel={plan ? undefined : t('add')}
      onSave={(values) => {
        const body = {
          ...values,
          price: plainAmount(values.price),
          days: plainCount(values.days),
          features: values.features.split('\n'),
        };
        return plan ? save({ ...body, slug: plan.slug, revision: plan.revision }) : add(body);
      }}
    >
      <TextField label={t('name')} {...fieldOf(form, 'name')} />
      <div className="grid grid-cols-2 gap-4">
        <MoneyField
          control={form.control}
          name="price"
          label={t('price')}
          currency={currency}
          readOnly={isTrial}
          hint={isTrial ? t('price.trial') : undefined}
        />
        <TextField label={t('days')} inputMode="numeric" {...fieldOf(form, 'days')} />
      </div>
      {!isTrial && (
        <Checkbox label={t('renews')} hint={t('renews.hint')} {...fieldOf(form, 'renews')} />
      )}
      <TextArea label={t('about')} rows={2} {...fieldOf(form, 'description')} />
      <TextArea
        label={t('features')}
        rows={6}
        hint={t('features.hint')}
        {...fieldOf(form, 'features')}
      />
      <SegmentedControl
        label={t('status')}
        hint={t('status.hint', { status: status.value })}
        options={STATUSES.filter((value) => plan || value !== 'retired').map((value) => ({
          value,
          label: t('status.name', { status: value }),
        }))}
        value={status.value}
        onValueChange={status.onChange}
      />
      {!isTrial && (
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
