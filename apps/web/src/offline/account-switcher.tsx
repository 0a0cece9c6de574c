import { AccountMenu } from '@app/tracker-kit/react';
import { lazy, useState, type ReactElement } from 'react';
import { LazyDialog } from '../site/lazy-dialog.tsx';
import { accountsIn, chooseAccount } from './chosen-account.ts';
import { useAccount } from './use-account.ts';
import { useRecord, useRecorded } from './use-record.ts';

const AccountDialog = lazy(() => import('./account-dialog.tsx'));

export function AccountSwitcher({ className }: { className?: string }): ReactElement {
  const record = useRecord();
  const accounts = useRecorded(accountsIn) ?? [];
  const { id } = useAccount();
  const [task, setTask] = useState<'add' | 'edit'>();
  return (
    <>
      <AccountMenu
        accounts={accounts}
        value={id}
        className={className}
        onValueChange={(chosen) => chooseAccount(record, chosen)}
        onAdd={() => setTask('add')}
        onEdit={() => setTask('edit')}
      />
      {task && (
        <LazyDialog onFailure={() => setTask(undefined)}>
          <AccountDialog
            account={task === 'edit' ? accounts.find((account) => account.id === id) : undefined}
            onClose={() => setTask(undefined)}
          />
        </LazyDialog>
      )}
    </>
  );
}
