import type { TradingAccount } from '@app/tracker-kit';
import { api } from '../client.ts';

// Each call answers with the whole list.

export async function fetchAccounts(token: string): Promise<TradingAccount[]> {
  return (await api.get('/tracker/accounts', { token })).data;
}

export async function addAccount(body: TradingAccount): Promise<TradingAccount[]> {
  return (await api.post('/tracker/accounts', { body })).data;
}

export async function editAccount(body: TradingAccount): Promise<TradingAccount[]> {
  return (await api.put('/tracker/accounts', { body })).data;
}

export async function deleteAccount(id: string): Promise<TradingAccount[]> {
  return (await api.delete('/tracker/accounts', { body: { id } })).data;
}
