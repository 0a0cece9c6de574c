import type { QueuedClaim } from '@app/api/contract';
import { fromCents } from '@app/tracker-kit';
import { CopyField, TextArea } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf, filled } from '../../../api/field-errors.ts';
import { approveClaim, refuseClaim } from '../../../api/resources/admin-claims.ts';
import { formatSum } from '../parts/formats.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { plainAmount } from '../parts/plain-numbers.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

export interface Decision {
  verdict: 'approve' | 'refuse';
  claim: QueuedClaim;
}

interface VerdictProps {
  claim: QueuedClaim;
  /** Called after a failure too, since a colleague may have decided first. */
  onTried: () => Promise<unknown>;
  onClose: () => void;
}

export function ApproveDialog({ claim, onTried, onClose }: VerdictProps): ReactElement {
  const { id, days, plan_name: plan, method_name: method } = claim;
  const form = useForm({ defaultValues: { amount: fromCents(BigInt(claim.amount)) } });
  const title = t('approve.question', { amount: formatSum(claim), method });
  const description = t('approve.text', { email: claim.email ?? '', days, plan });
  return (
    <SaveForm
      form={form}
      submitLabel={t('approve')}
      dialog={{ title, description, onClose }}
      onSave={({ amount }) => approveClaim({ id, amount: plainAmount(amount) }).finally(onTried)}
    >
      <CopyField label={t('reference')} value={claim.reference} />
      <MoneyField
        control={form.control}
        name="amount"
        label={t('received')}
        hint={t('received.hint')}
        currency={claim.currency}
      />
    </SaveForm>
  );
}

export function RefuseDialog({ claim, onTried, onClose }: VerdictProps): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  const description = t('refuse.text', { email: claim.email ?? '' });
  return (
    <SaveForm
      form={form}
      submitLabel={t('refuse')}
      submitVariant="danger"
      dialog={{ title: t('refuse.question'), description, onClose }}
      onSave={({ reason }) => refuseClaim({ id: claim.id, reason }).finally(onTried)}
    >
      <TextArea
        label={t('reason')}
        hint={t('reason.hint')}
        rows={3}
        {...fieldOf(form, 'reason', filled(t('reason.required')))}
      />
    </SaveForm>
  );
}
