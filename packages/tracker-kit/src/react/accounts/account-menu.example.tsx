import type { TradingAccount } from '@app/tracker-kit';
import { AccountForm, AccountMenu, type AccountFields } from '@app/tracker-kit/react';
import { Dialog } from '@app/ui';
import { useState, type ReactElement } from 'react';

const FIRST: TradingAccount[] = [
  { id: 'main', name: 'Quotex', currency: 'BRL', kind: 'real' },
  { id: 'practice', name: 'Practice', currency: 'USD', kind: 'demo' },
];

export default function AccountMenuExample(): ReactElement {
  const [accounts, setAccounts] = useState(FIRST);
  const [chosenId, setChosenId] = useState('main');
  const [form, setForm] = useState<'add' | 'edit' | null>(null);

  function save(fields: AccountFields): void {
    const saved = { ...fields, id: form === 'edit' ? chosenId : `account-${accounts.length}` };
    setAccounts(
      form === 'edit'
        ? accounts.map((each) => (each.id === saved.id ? saved : each))
        : [...accounts, saved],
    );
    setChosenId(saved.id);
    setForm(null);
  }

  return (
    <>
      <AccountMenu
        accounts={accounts}
        value={chosenId}
        onValueChange={setChosenId}
        onEdit={() => setForm('edit')}
        onAdd={() => setForm('add')}
      />
      {form && (
        <Dialog open onOpenChange={() => setForm(null)} title="Trading account">
          <AccountForm
            account={form === 'edit' ? accounts.find(({ id }) => id === chosenId) : undefined}
            onSave={save}
            onCancel={() => setForm(null)}
          />
        </Dialog>
      )}
    </>
  );
}
