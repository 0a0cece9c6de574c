import type { User, UserReply } from '@app/api/contract';
import { toast } from '@app/ui';
import { createContext, use } from 'react';
import { mutate } from 'swr';
import { ME, request } from '../api/client.ts';
import { currentToken, endSession } from './session-store.ts';
import { whenSavingEnds } from './unsaved-days.ts';

export const UserContext = createContext<User | null>(null);

/** The signed-in user. For pages behind `RequireUser`. */
export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error('useUser is for pages behind RequireUser.');
  return user;
}

/** Shows the user that a reply carried, without asking again. `token` is the one the call used. */
export async function setUser(token: string | null, user: User): Promise<void> {
  const reply: UserReply = { success: true, message: '', data: user };
  await mutate([ME, token], reply, { revalidate: false });
}

export function fullName(user: Pick<User, 'first_name' | 'last_name'>): string {
  return `${user.first_name} ${user.last_name}`;
}

export async function signOut(): Promise<void> {
  const token = currentToken();
  // Cleared first: someone leaving a shared computer should not have to wait for the server.
  endSession();
  // Marks that are still on their way need the token.
  await whenSavingEnds();
  try {
    await request('/auth/logout', { method: 'POST', token });
    toast.success('Successfully Sign out!');
  } catch {
    toast.error('Something went wrong on Sign out!');
  }
}
