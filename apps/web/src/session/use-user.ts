import type { User } from '@app/api/contract';
import { toast } from '@app/ui';
import { createContext, use } from 'react';
import { mutate } from 'swr';
import { keyOf } from '../api/client.ts';
import { t } from './messages.ts';
import { currentToken, endSession, storedSession } from './session-store.ts';
import { revokeSurely } from './sign-outs.ts';
import { stored } from './stored.ts';

export const UserContext = createContext<User | null>(null);

/** The signed-in user. For pages behind `RequireUser`. */
export function useUser(): User {
  const user = use(UserContext);
  if (!user) throw new Error('useUser is for pages behind RequireUser.');
  return user;
}

/** Shows the user that a reply carried, without asking again. `token` is the one the call used. */
export async function setUser(token: string | null, user: User): Promise<void> {
  const reply = { success: true, message: '', data: user };
  await mutate(keyOf('/auth/me', token), reply, { revalidate: false });
}

export function fullName(user: Pick<User, 'first_name' | 'last_name'>): string {
  return `${user.first_name} ${user.last_name}`.trim();
}

async function dropKeptDays(userId: string): Promise<void> {
  const { recordOf } = await import('../offline/records.ts');
  await recordOf(userId).signOut();
}

/** Waiting changes stay on the device, for this user's next sign-in. */
export async function signOut(): Promise<void> {
  const token = currentToken();
  const user = storedSession()?.user;
  // Cleared first: someone leaving a shared computer should not have to wait for the server.
  endSession();
  // The server drops the subscription with the sign-in, but it may not be reached.
  if (stored('push'))
    import('../signals/push.ts').then((push) => push.dropPush()).catch(() => undefined);
  try {
    await Promise.all([user && dropKeptDays(user.id), token && revokeSurely(token)]);
    toast.success(t('signedOut'));
  } catch {
    toast.error(t('signOutFailed'));
  }
}
