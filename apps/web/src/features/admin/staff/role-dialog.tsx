import type { Role, StaffMember } from '@app/api/contract';
import { Alert, Select, TextField } from '@app/ui';
import type { ReactElement } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useUser } from '../../../session/use-user.ts';
import { SaveForm } from '../parts/save-form.tsx';
import { t } from './messages.ts';

const ROLES = ['support', 'desk', 'owner'] as const;

interface RoleDialogProps {
  /** Left out, it asks whom to add. */
  person?: StaffMember | undefined;
  onSave: (email: string, role: Role) => Promise<{ message: string }>;
  onClose: () => void;
}

export function RoleDialog({ person, onSave, onClose }: RoleDialogProps): ReactElement {
  const form = useForm<{ email: string; role: Role }>({
    defaultValues: { email: person?.email ?? '', role: person?.role ?? 'support' },
  });
  const { field } = useController({ control: form.control, name: 'role' });
  const isOwn = useUser().email === person?.email;
  return (
    <SaveForm
      form={form}
      onSave={({ email, role }) => onSave(email, role)}
      submitLabel={t(person ? 'change' : 'add')}
      dialog={{
        title: t(person ? 'change' : 'add'),
        description: person ? undefined : t('add.description'),
        onClose,
      }}
    >
      <TextField
        label={t('email')}
        type="email"
        readOnly={person !== undefined}
        error={form.formState.errors.email?.message}
        {...form.register('email')}
      />
      <Select
        label={t('role')}
        options={ROLES.map((value) => ({ value, label: t(`role.${value}`) }))}
        hint={t(`may.${field.value}`)}
        value={field.value}
        onValueChange={field.onChange}
      />
      {isOwn && field.value !== 'owner' && <Alert type="warning">{t('change.own')}</Alert>}
    </SaveForm>
  );
}
