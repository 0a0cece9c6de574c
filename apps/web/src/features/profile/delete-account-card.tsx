import { Button, Dialog, FormFrame, PasswordField, TextCard, TextList, toast } from '@app/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t as accountText } from '../../account/messages.ts';
import { submitShown } from '../../account/shown-values.ts';
import { fieldOf } from '../../api/field-errors.ts';
import { deleteAccount } from '../../api/resources/profile.ts';
import { eraseDeviceData } from '../../offline/erase.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { endSession } from '../../session/session-store.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';
import { showRefusal } from './refusals.ts';

function DeleteAccountForm(): ReactElement {
  const { id, is_active_plan, expires_at, channel, renewal } = useUser();
  const form = useForm({ defaultValues: { password: '' } });
  const { errors, isSubmitting } = form.formState;
  const date = is_active_plan && expires_at && formatEndDate(expires_at);

  const erase = submitShown(form, async (body) => {
    try {
      await deleteAccount(body);
      endSession();
      await eraseDeviceData(id).then(
        () => toast.success(t('deleted')),
        () => toast.error(t('deletedButKept')),
      );
    } catch (error) {
      showRefusal(form, error, 'password');
    }
  });

  return (
    <FormFrame
      inDialog
      submitLabel={t('deleteForGood')}
      submitVariant="danger"
      busy={isSubmitting}
      error={errors.root?.message}
      onSubmit={erase}
    >
      <TextList
        items={[
          t('daysErased'),
          date ? t('planEnds', { date }) : false,
          Boolean(renewal) && t('renewalStops'),
          channel === 'joined' && t('channelLeft'),
          t('paymentsStay'),
          t('noSecondTrial'),
        ]}
      />
      <PasswordField
        label={accountText('password')}
        autoComplete="current-password"
        {...fieldOf(form, 'password', { required: accountText('passwordRequired') })}
      />
    </FormFrame>
  );
}

export function DeleteAccountCard(): ReactElement {
  return (
    <TextCard title={t('deleteAccount')} text={t('deleteText')}>
      <Dialog
        title={t('deleteTitle')}
        description={t('deleteLead')}
        trigger={
          <Button variant="secondary">
            <Trash2 />
            {t('deleteMine')}
          </Button>
        }
      >
        <DeleteAccountForm />
      </Dialog>
    </TextCard>
  );
}
