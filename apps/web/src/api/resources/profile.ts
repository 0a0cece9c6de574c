import { currentToken } from '../../session/session-store.ts';
import { setUser } from '../../session/use-user.ts';
import { api, download, type Body } from '../client.ts';

export async function changeName(body: Body<'put', '/auth/update-name'>): Promise<void> {
  const token = currentToken();
  await setUser(token, (await api.put('/auth/update-name', { body, token })).data);
}

export async function changePassword(body: Body<'put', '/auth/change/password'>): Promise<void> {
  await api.put('/auth/change/password', { body });
}

export function downloadRecord(): Promise<void> {
  return download('/auth/account/export', 'record.json');
}

export async function deleteAccount(body: Body<'delete', '/auth/account'>): Promise<void> {
  await api.delete('/auth/account', { body });
}
