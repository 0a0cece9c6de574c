import type { User } from '@app/api/contract';
import { api } from '../client.ts';

export async function saveLanguage(token: string, language: string): Promise<User> {
  return (await api.post('/profile/language', { body: { language }, token })).data;
}
