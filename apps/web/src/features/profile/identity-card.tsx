import { Avatar, Badge, Button, Card, Dialog } from '@app/ui';
import { KeyRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatValidity } from '../../plans/plan-text.ts';
import { fullName, useUser } from '../../session/use-user.ts';
import { PasswordForm } from './password-form.tsx';

export function IdentityCard(): ReactElement {
  const user = useUser();
  const [open, setOpen] = useState(false);
  return (
    <Card aria-label="Identity" bodyClassName="flex flex-wrap items-center gap-4">
      <Avatar name={fullName(user)} size="lg" />
      <div className="flex min-w-0 flex-1 basis-40 flex-col gap-2">
        <h2 className="text-lg font-semibold wrap-anywhere">{fullName(user)}</h2>
        <div className="flex flex-wrap gap-2">
          <Badge tone={user.is_active_plan ? 'accent' : 'warning'}>
            {user.active_plan ?? 'No active plan'}
          </Badge>
          <Badge>{formatValidity(user)}</Badge>
        </div>
      </div>
      <Dialog
        open={open}
        onOpenChange={setOpen}
        title="Change Password"
        description="Your other devices will be signed out."
        trigger={
          <Button variant="secondary" className="max-sm:w-full">
            <KeyRound />
            Change Password
          </Button>
        }
      >
        <PasswordForm onDone={() => setOpen(false)} />
      </Dialog>
    </Card>
  );
}
