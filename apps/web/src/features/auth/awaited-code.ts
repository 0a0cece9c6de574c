import { store, stored } from '../../session/stored.ts';

/** Whose code the next page asks for. Stored, so that it survives a trip to the mail app. */
export interface AwaitedCode {
  email: string;
  /** The sign-up that the code belongs to. */
  attempt_id: string | null;
}

export function awaitCode(email: string | null, attemptId: string | null = null): void {
  store('userEmail', email);
  store('attemptId', attemptId);
}

export function awaitedCode(): AwaitedCode | null {
  const email = stored('userEmail');
  return email ? { email, attempt_id: stored('attemptId') } : null;
}
