import { ApiError } from '../api/api-error.ts';
import { revokeToken } from '../api/resources/me.ts';
import { store, storedJson } from './stored.ts';

const RETRY_MS = 15_000;

const unsent = (): string[] => storedJson<string[]>('signedOut') ?? [];

function keep(tokens: string[]): void {
  store('signedOut', tokens.length > 0 ? JSON.stringify(tokens) : null);
}

async function send(token: string): Promise<void> {
  await revokeToken(token).catch((error: unknown) => {
    // The server no longer knows it, which is what we wanted.
    if (!(error instanceof ApiError && error.status === 401)) throw error;
  });
  keep(unsent().filter((other) => other !== token));
}

/** Stored until the server has answered, so that neither a dead network nor a closed tab leaves it valid. */
export function revokeSurely(token: string): Promise<void> {
  keep([...unsent(), token]);
  return send(token);
}

export function resendSignOuts(): void {
  const resend = (): void => void Promise.allSettled(unsent().map(send));
  resend();
  window.addEventListener('online', resend);
  // A weak network comes back without an event.
  setInterval(resend, RETRY_MS);
}
