import { store, stored, useStored } from './stored.ts';

export function currentToken(): string | null {
  return stored('token');
}

export function useToken(): string | null {
  return useStored('token');
}

/** Forgets who was signed in. The guards of every tab then lead to Sign in. */
export function endSession(): void {
  for (const key of ['userEmail', 'attemptId', 'user', 'winRate', 'token'] as const)
    store(key, null);
}
