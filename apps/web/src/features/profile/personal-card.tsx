import { Button, Card, Dialog, Facts } from '@app/ui';
import { Mail, Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { t as accountText } from '../../account/messages.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';
import { NameForm } from './name-form.tsx';
import { EmailDialog } from './security/email-dialog.tsx';
import { t as securityText } from './security/messages.ts';

export function PersonalCard(): ReactElement {
  const { first_name, last_name, email } = useUser();
  const [open, setOpen] = useState(false);
  const [isMoving, setIsMoving] = useState(false);
  return (
    <Card
      title={t('personal')}
      actions={
        <Dialog
          open={open}
          onOpenChange={setOpen}
          title={t('editTitle')}
          description={t('editLead')}
          trigger={
            <Button variant="secondary" size="sm">
              <Pencil />
              {t('edit')}
            </Button>
          }
        >
          <NameForm onDone={() => setOpen(false)} />
        </Dialog>
      }
    >
      <Facts
        facts={[
          { label: accountText('firstName'), value: first_name, verbatim: true },
          last_name !== '' && { label: accountText('lastName'), value: last_name, verbatim: true },
          { label: accountText('email'), value: email, verbatim: true },
        ]}
      />
      <Button
        variant="secondary"
        size="sm"
        className="mt-4 max-sm:w-full"
        onClick={() => setIsMoving(true)}
      >
        <Mail />
        {securityText('changeEmail')}
      </Button>
      {isMoving && <EmailDialog onClose={() => setIsMoving(false)} />}
    </Card>
  );
}
