import { Badge, Button, Dialog, PersonCard } from '@app/ui';
import { KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { NextPlanBadge } from '../../plans/next-plan-badge.tsx';
import { formatValidity } from '../../plans/plan-text.ts';
import { fullName, useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';
import { PasswordForm } from './password-form.tsx';

export function IdentityCard(): ReactElement {
  const user = useUser();
  const [open, setOpen] = useState(false);
  return (
    <PersonCard
      aria-label={t('identity')}
      name={fullName(user)}
      badges={
        <>
          <Badge tone={user.is_active_plan ? 'accent' : 'warning'}>
            {user.active_plan ?? t('noPlan')}
          </Badge>
          <NextPlanBadge user={user} />
          <Badge>{formatValidity(user)}</Badge>
        </>
      }
      action={
        <Dialog
          open={open}
          onOpenChange={setOpen}
          title={t('changePassword')}
          description={t('changePasswordLead')}
          trigger={
            <Button variant="secondary">
              <KeyRound />
              {t('changePassword')}
            </Button>
          }
        >
          <PasswordForm onDone={() => setOpen(false)} />
        </Dialog>
      }
    />
  );
}
