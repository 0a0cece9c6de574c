import { Button, Dialog, FormFrame, PasswordField, TextCard, TextList, toast } from '@app/ui';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { t as accountText } from '../../account/messages.ts';
import { ApiError, messageOf } from '../../api/api-error.ts';
import { fieldOf, showFieldErrors } from '../../api/field-errors.ts';
import { deleteAccount } from '../../api/resources/profile.ts';
import { eraseDeviceData } from '../../offline/erase.ts';
import { formatEndDate } from '../../plans/plan-text.ts';
import { endSession } from '../../session/session-store.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';

function DeleteAccountForm(): ReactElement {
  const { id, is_active_plan, expires_at, channel } = useUser();
  const form = useForm({ defaultValues: { password: '' } });
  const { errors, isSubmitting } = form.formState;
  const date = is_active_plan && expires_at && formatEndDate(expires_at);

  const erase = form.handleSubmit(async (body) => {
    try {
      await deleteAccount(body);
      endSession();
      await eraseDeviceData(id).then(
        () => toast.success(t('deleted')),
        () => toast.error(t('deletedButKept')),
      );
    } catch (error) {
      if (showFieldErrors(form, error)) return;
      const wrong = error instanceof ApiError && error.code === 'wrong_password';
      const message = messageOf(error);
      form.setError(wrong ? 'password' : 'root', { message }, { shouldFocus: wrong });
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
