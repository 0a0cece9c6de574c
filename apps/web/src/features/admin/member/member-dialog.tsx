import type { GrantRecord, Member } from '@app/api/contract';
import { TextArea, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf, filled } from '../../../api/field-errors.ts';
import type { MemberResource } from '../../../api/resources/admin-member.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { plainAmount, plainCount } from '../parts/plain-numbers.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

type ReasonTask = { kind: 'ban' | 'unban' } | { kind: 'takeBack'; grant: GrantRecord };
export type MemberTask = ReasonTask | { kind: 'grant' };

interface Frame {
  member: Member;
  calls: MemberResource;
  onClose: () => void;
}

function questionFor(task: ReasonTask, { email, channel }: Member['user']): [string, string] {
  if (task.kind === 'takeBack') {
    const { plan_name: plan, days_left: days, source, reference } = task.grant;
    // Only days that an admin entered with a reference were paid for.
    const paid = source === 'admin' && !reference ? 'nothing' : source;
    return [t('takeBack.question', { plan }), t('takeBack.effects', { days, paid })];
  }
  const effects = task.kind === 'ban' ? t('ban.effects', { channel }) : t('unban.effects');
  return [t(`${task.kind}.question`, { email }), effects];
}

function ReasonDialog({
  task,
  member,
  calls,
  onClose,
}: Frame & { task: ReasonTask }): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  const [title, description] = questionFor(task, member.user);
  return (
    <SaveForm
      form={form}
      dialog={{ title, description, onClose }}
      submitLabel={t(task.kind)}
      submitVariant={task.kind === 'unban' ? 'primary' : 'danger'}
      onSave={({ reason }) =>
        task.kind === 'takeBack' ? calls.takeBack(task.grant.id, reason) : calls[task.kind](reason)
      }
    >
      <TextArea label={t('reason')} rows={3} hint={t('reason.hint')} {...fieldOf(form, 'reason')} />
    </SaveForm>
  );
}

function GrantDialog({ member, calls, onClose }: Frame): ReactElement {
  const form = useForm({ defaultValues: { days: '', amount: '', reference: '' } });
  const description = t('grant.description', { email: member.user.email });
  return (
    <SaveForm
      form={form}
      dialog={{ title: t('grant'), description, onClose }}
      submitLabel={t('grant')}
      onSave={(values) =>
        calls.grant({
          ...values,
          amount: plainAmount(values.amount),
          days: plainCount(values.days),
        })
      }
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label={t('days')}
          numeric
          inputMode="numeric"
          {...fieldOf(form, 'days', filled(t('days.required')))}
        />
        <MoneyField
          control={form.control}
          name="amount"
          label={t('amount')}
          currency={member.currency}
          hint={t('amount.hint')}
        />
      </div>
      <TextField
        label={t('reference')}
        hint={t('reference.hint')}
        spellCheck={false}
        {...fieldOf(form, 'reference', filled(t('reference.required')))}
      />
    </SaveForm>
  );
}

export function MemberDialog({ task, ...frame }: Frame & { task: MemberTask }): ReactElement {
  return task.kind === 'grant' ? (
    <GrantDialog {...frame} />
  ) : (
    <ReasonDialog task={task} {...frame} />
  );
}
