import type { User } from '@app/api/contract';
import { api } from '../client.ts';
import { useRead, type Read, type ReadOptions } from '../use-api.ts';

/** The signed-in user, as the server has them now. */
export function useMe(options?: ReadOptions<'/auth/me'>): Read<'/auth/me'> {
  return useRead('/auth/me', options);
}

export async function fetchMe(token: string): Promise<User> {
  return (await api.get('/auth/me', { token })).data;
}

export async function revokeToken(token: string | null): Promise<void> {
  await api.post('/auth/logout', { token });
}
