import type { User } from '@app/api/contract';
import { store, stored, storedJson, useStored } from './stored.ts';

export function currentToken(): string | null {
  return stored('token');
}

export function useToken(): string | null {
  return useStored('token');
}

/** Keeps the user beside the token that the server was asked with. */
export function keepUser(token: string, user: User): void {
  const text = JSON.stringify({ ...user, access_token: token });
  if (token === currentToken() && text !== stored('user')) store('user', text);
}

/** The signed-in user as last heard of, if the server named them for this very token. */
export function storedSession(): { token: string; user: User } | null {
  const token = currentToken();
  const user = storedJson<User & { access_token: string }>('user');
  return token && user?.access_token === token && user.id ? { token, user } : null;
}

/** Whether the paid pages are open. The staff see what members see, with no plan. */
export function hasAccess(user: User): boolean {
  return user.is_active_plan || user.is_admin;
}

/** A stored user who may be let in before the server answers. Anyone else may have paid since. */
export function storedMember(): User | undefined {
  const user = storedSession()?.user;
  return user && hasAccess(user) ? user : undefined;
}

let isRefused = false;

/** Whether the last sign-in here was ended by the server, and not by its user. */
export const wasRefused = (): boolean => isRefused;

export function beginSession(token: string): void {
  isRefused = false;
  store('token', token);
}

/** Forgets who was signed in. The guards of every tab then lead to Sign in. */
export function endSession(cause?: 'refused'): void {
  isRefused = cause === 'refused';
  for (const key of ['userEmail', 'attemptId', 'user', 'site', 'winRate', 'token'] as const)
    store(key, null);
}
