import { storedSession } from '../session/session-store.ts';

/**
 * Loads the code that sends waiting changes as soon as a member is signed in, whatever the page.
 * A guest never fetches it.
 */
export function startWhenSignedIn(): void {
  function start(): void {
    const user = storedSession()?.user;
    // If it cannot be fetched, nothing could be sent either. The next event tries again.
    if (user) import('./records.ts').catch(() => undefined);
  }
  start();
  window.addEventListener('storage', start);
  window.addEventListener('online', start);
}
