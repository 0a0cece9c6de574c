import type { GrantRecord, Member, MemberReply } from '@app/api/contract';
import { Dialog, TextArea, TextField, type ButtonProps } from '@app/ui';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { filled } from '../../../session/account-rules.ts';
import { countOf } from '../parts/admin-text.ts';
import { MoneyField } from '../parts/money-field.tsx';
import { SaveForm } from '../parts/save-form.tsx';

export type MemberTask =
  { kind: 'grant' | 'ban' | 'unban' } | { kind: 'take-back'; grant: GrantRecord };

interface MemberDialogProps {
  task: MemberTask;
  member: Member;
  change: (path: string, values: object) => Promise<MemberReply>;
  onClose: () => void;
}

interface Question {
  title: string;
  description: string;
  action: string;
  variant: ButtonProps['variant'];
}

function takeBackEffects({ days_left, source, reference }: GrantRecord): string {
  const days =
    days_left > 0
      ? `This removes ${countOf(days_left, 'unused day')}, and later grants move up.`
      : 'It has no unused days, so access stays as it is.';
  const card = source === 'card' ? ' No card is refunded: do that in Stripe.' : '';
  const entered =
    source === 'admin' && reference
      ? ' Its payment comes off this month’s revenue, and its reference can be used again.'
      : '';
  return `${days}${card}${entered} It cannot be undone.`;
}

const BAN_IN_CHANNEL: Record<Member['user']['channel'], string> = {
  joined: 'The bot removes them from the channel.',
  linked:
    'The bot has not admitted them to the channel: if they are in it, remove them in Telegram.',
  unlinked:
    'They have not linked Telegram: if they are in the channel, remove them there yourself.',
  off: 'The channel gate is off: if they are in the channel, remove them in Telegram.',
};

function questionFor(task: MemberTask, { email, channel }: Member['user']): Question {
  if (task.kind === 'take-back')
    return {
      title: `Take back “${task.grant.plan_name}”?`,
      description: takeBackEffects(task.grant),
      action: 'Take back',
      variant: 'danger',
    };
  return task.kind === 'ban'
    ? {
        title: `Ban ${email}?`,
        description: `They are signed out at once, and cannot sign in or pay. Their days keep running. ${BAN_IN_CHANNEL[channel]}`,
        action: 'Ban',
        variant: 'danger',
      }
    : {
        title: `Unban ${email}?`,
        description: 'They can sign in again and, with an active plan, rejoin the channel.',
        action: 'Unban',
        variant: 'primary',
      };
}

function ReasonDialog({ task, member, change, onClose }: MemberDialogProps): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  const { title, description, ...button } = questionFor(task, member.user);
  const grant_id = task.kind === 'take-back' ? task.grant.id : undefined;
  return (
    <Dialog open onOpenChange={onClose} title={title} description={description}>
      <SaveForm
        {...button}
        form={form}
        onSave={({ reason }) => change(`/admin/users/${task.kind}`, { reason, grant_id })}
        onDone={onClose}
      >
        <TextArea
          label="Reason"
          rows={3}
          hint="Kept in the audit log, and in the record that the member can download."
          {...fieldOf(form, 'reason')}
        />
      </SaveForm>
    </Dialog>
  );
}

function GrantDialog({ member, change, onClose }: MemberDialogProps): ReactElement {
  const form = useForm({ defaultValues: { days: '', amount: '', reference: '' } });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Add days"
      description={`For a payment made outside the site, such as in crypto. The days come after those that ${member.user.email} has left.`}
    >
      <SaveForm
        form={form}
        action="Add days"
        onSave={(values) => change('/admin/users/grant', values)}
        onDone={onClose}
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            label="Days"
            numeric
            inputMode="numeric"
            {...fieldOf(form, 'days', filled('Days is required.'))}
          />
          <MoneyField
            control={form.control}
            name="amount"
            label="Amount"
            currency={member.currency}
            hint="Counts as revenue. 0 for a gift."
          />
        </div>
        <TextField
          label="Reference"
          hint="Such as the transaction id. Each can be used once."
          spellCheck={false}
          {...fieldOf(form, 'reference', filled('Reference is required.'))}
        />
      </SaveForm>
    </Dialog>
  );
}

export function MemberDialog(props: MemberDialogProps): ReactElement {
  return props.task.kind === 'grant' ? <GrantDialog {...props} /> : <ReasonDialog {...props} />;
}
