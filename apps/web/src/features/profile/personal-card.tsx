import { Button, Card, Dialog, Facts } from '@app/ui';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { t as accountText } from '../../account/messages.ts';
import { useUser } from '../../session/use-user.ts';
import { t } from './messages.ts';
import { NameForm } from './name-form.tsx';

export function PersonalCard(): ReactElement {
  const { first_name, last_name, email } = useUser();
  const [open, setOpen] = useState(false);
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
          { label: accountText('lastName'), value: last_name, verbatim: true },
          { label: accountText('email'), value: email, verbatim: true },
        ]}
      />
    </Card>
  );
}
