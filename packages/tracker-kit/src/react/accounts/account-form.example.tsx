import { AccountForm, type AccountFields } from '@app/tracker-kit/react';
import { Button, Dialog } from '@app/ui';
import { useState, type ReactElement } from 'react';

export default function AccountFormExample(): ReactElement {
  const [account, setAccount] = useState<AccountFields>({
    name: 'Quotex',
    currency: 'BRL',
    kind: 'real',
  });
  const [open, setOpen] = useState(false);

  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title="Edit this account"
      trigger={<Button variant="secondary">{`Edit ${account.name} (${account.currency})`}</Button>}
    >
      <AccountForm
        account={account}
        onSave={(fields) => {
          setAccount(fields);
          setOpen(false);
        }}
        onCancel={() => setOpen(false)}
      />
    </Dialog>
  );
}
