import { Button, Card, Dialog } from '@app/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useUser } from '../../session/use-user.ts';
import { Facts } from './facts.tsx';
import { NameForm } from './name-form.tsx';

export function PersonalCard(): ReactElement {
  const { first_name, last_name, email } = useUser();
  const [open, setOpen] = useState(false);
  return (
    <Card
      title="Personal Information"
      actions={
        <Dialog
          open={open}
          onOpenChange={setOpen}
          title="Edit Personal Information"
          description="Your e-mail address identifies your account, so it stays as it is."
          trigger={
            <Button variant="secondary" size="sm">
              <Pencil />
              Edit
            </Button>
          }
        >
          <NameForm onDone={() => setOpen(false)} />
        </Dialog>
      }
    >
      <Facts facts={{ 'First Name': first_name, 'Last Name': last_name, Email: email }} />
    </Card>
  );
}
