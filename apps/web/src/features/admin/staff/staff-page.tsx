import type { Role, StaffMember } from '@app/api/contract';
import { Button, ConfirmDialog, PageFrame, toast } from '@app/ui';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { setRole, useStaff } from '../../../api/resources/admin-staff.ts';
import { useMe } from '../../../api/resources/me.ts';
import { useAction } from '../../../api/use-action.ts';
import { useUser } from '../../../session/use-user.ts';
import { Loaded } from '../parts/loaded.tsx';
import { StaffRuleCard } from '../second-factor/staff-rule-card.tsx';
import { t } from './messages.ts';
import { PeopleCard } from './people-card.tsx';
import { RoleDialog } from './role-dialog.tsx';

export default function StaffPage(): ReactElement {
  const read = useStaff();
  const me = useMe({ revalidateOnMount: false });
  const { email: own } = useUser();
  const [editing, setEditing] = useState<{ person?: StaffMember }>();
  const [removing, setRemoving] = useState<StaffMember>();

  async function save(email: string, role: Role | null): Promise<{ message: string }> {
    const reply = await setRole(email, role);
    await read.mutate(reply, { revalidate: false });
    // It may have been the caller's own role.
    void me.mutate();
    return reply;
  }

  const [remove, isRemoving] = useAction(async () => {
    if (removing) toast.success((await save(removing.email, null)).message);
    setRemoving(undefined);
  });

  return (
    <PageFrame
      narrow
      title={t('title')}
      description={t('description')}
      actions={
        <Button onClick={() => setEditing({})}>
          <Plus />
          {t('add')}
        </Button>
      }
    >
      <Loaded read={read} failure={t('failure')} cards={1}>
        {(people) => (
          <PeopleCard
            people={people}
            onChange={(person) => setEditing({ person })}
            onRemove={setRemoving}
          />
        )}
      </Loaded>
      <StaffRuleCard key={read.data?.data.length} />
      {editing && <RoleDialog {...editing} onSave={save} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ConfirmDialog
          open
          onOpenChange={() => setRemoving(undefined)}
          type="warning"
          title={t('remove.title', { email: removing.email })}
          description={t('remove.description', { isOwn: String(removing.email === own) })}
          confirmLabel={t('remove')}
          confirmVariant="danger"
          cancelLabel={t('cancel')}
          busy={isRemoving}
          onConfirm={remove}
        />
      )}
    </PageFrame>
  );
}
