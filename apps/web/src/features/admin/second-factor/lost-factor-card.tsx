import { Button, TextCard, TextField } from '@app/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { fieldOf } from '../../../api/field-errors.ts';
import { liftFactor, useFactorOf } from '../../../api/resources/admin-second-factor.ts';
import { useUser } from '../../../session/use-user.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

function LiftDialog({ email, onClose }: { email: string; onClose: () => void }): ReactElement {
  const form = useForm({ defaultValues: { reason: '' } });
  return (
    <SaveForm
      form={form}
      dialog={{ title: t('liftTitle'), description: t('liftLead', { email }), onClose }}
      submitLabel={t('lift')}
      submitVariant="danger"
      onSave={async ({ reason }) => ({ message: await liftFactor({ email, reason }) })}
    >
      <TextField label={t('reason')} {...fieldOf(form, 'reason')} />
    </SaveForm>
  );
}

/** Shown to an owner, for someone else's account that has a second factor. */
export function LostFactorCard({ email }: { email: string }): ReactNode {
  const viewer = useUser();
  const read = useFactorOf(viewer.role === 'owner' && viewer.email !== email ? email : null);
  const [open, setOpen] = useState(false);
  if (!read.data?.data.is_on) return null;

  function close(): void {
    setOpen(false);
    void read.mutate();
  }

  return (
    <TextCard title={t('title')} text={t('isOn')}>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {t('lift')}
      </Button>
      {open && <LiftDialog email={email} onClose={close} />}
    </TextCard>
  );
}
