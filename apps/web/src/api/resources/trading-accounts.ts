import type { TradingAccount } from '@app/tracker-kit';
import { request } from '../client.ts';

type Reply = { data: TradingAccount[] };

// Each call answers with the whole list.

export async function fetchAccounts(token: string): Promise<TradingAccount[]> {
  return (await request<Reply>('/tracker/accounts', { token })).data;
}

export async function addAccount(body: TradingAccount): Promise<TradingAccount[]> {
  return (await request<Reply>('/tracker/accounts', { method: 'POST', body })).data;
}

export async function editAccount(body: TradingAccount): Promise<TradingAccount[]> {
  return (await request<Reply>('/tracker/accounts', { method: 'PUT', body })).data;
}

export async function deleteAccount(id: string): Promise<TradingAccount[]> {
  return (await request<Reply>('/tracker/accounts', { method: 'DELETE', body: { id } })).data;
}
