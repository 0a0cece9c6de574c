import { FIRST_ACCOUNT_ID, type TradingAccount } from '@app/tracker-kit';
import { AccountForm, type AccountFields } from '@app/tracker-kit/react';
import { Dialog } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../api/api-error.ts';
import { addAccount, deleteAccount, editAccount } from '../api/resources/trading-accounts.ts';
import { ACCOUNTS, chooseAccount } from './chosen-account.ts';
import { newId } from './device-id.ts';
import { t } from './messages.ts';
import { useRecord } from './use-record.ts';

interface AccountDialogProps {
  /** Without one, the dialog adds an account. */
  account: TradingAccount | undefined;
  onClose: () => void;
}

export default function AccountDialog({
  account: opened,
  onClose,
}: AccountDialogProps): ReactElement {
  const record = useRecord();
  // Both are fixed on opening: another tab may switch accounts, and a repeat must add no second one.
  const [account] = useState(opened);
  const [id] = useState(() => account?.id ?? newId());
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function run(call: () => Promise<TradingAccount[]>, chosen: string): Promise<void> {
    setBusy(true);
    setError(undefined);
    try {
      const accounts = await call();
      await record.keepRead(ACCOUNTS, () => Promise.resolve(accounts));
      chooseAccount(record, chosen);
      onClose();
    } catch (failure) {
      setError(messageOf(failure));
      setBusy(false);
    }
  }

  async function add(fields: AccountFields): Promise<TradingAccount[]> {
    const accounts = await addAccount({ id, ...fields });
    const added = accounts.find((one) => one.id === id);
    const isAsTyped = (['name', 'currency', 'kind'] as const).every(
      (field) => added?.[field] === fields[field],
    );
    // An earlier try may have arrived with its reply lost, before the form was changed.
    return isAsTyped ? accounts : editAccount({ id, ...fields });
  }

  function remove(): void {
    const isInUse = record.shelf.queue.some(({ account_id }) => account_id === id);
    if (isInUse) setError(t('accountHasChanges'));
    else void run(() => deleteAccount(id), FIRST_ACCOUNT_ID);
  }

  return (
    <Dialog sheet open title={t(account ? 'editAccount' : 'addAccount')} onOpenChange={onClose}>
      <AccountForm
        account={account}
        busy={busy}
        error={error}
        onSave={(fields) =>
          void run(() => (account ? editAccount({ id, ...fields }) : add(fields)), id)
        }
        onDelete={account && id !== FIRST_ACCOUNT_ID ? remove : undefined}
        onCancel={onClose}
      />
    </Dialog>
  );
}
