import type { TradingAccount } from '@app/tracker-kit';
import { useMemo } from 'react';
import { accountsIn, chosenAccountId } from './chosen-account.ts';
import { useRecorded } from './use-record.ts';

/** The chosen trading account. Only its id is known until this device has had the list once. */
export function useAccount(): Pick<TradingAccount, 'id'> & Partial<TradingAccount> {
  const id = useRecorded(chosenAccountId);
  const accounts = useRecorded(accountsIn);
  return useMemo(() => accounts?.find((account) => account.id === id) ?? { id }, [accounts, id]);
}
