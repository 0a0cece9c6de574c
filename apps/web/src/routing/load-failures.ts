import { entryName } from '../language/hand-over.ts';

const loadFailures = new WeakSet<object>();

/** Reloads only when the server has another build, so an outage cannot start a loop of reloads. */
async function reloadIfReplaced(): Promise<void> {
  const page = await fetch('/', { cache: 'no-store' });
  if (page.ok && !(await page.text()).includes(entryName())) location.reload();
}

/** A deploy removes the files that an open tab would load next. This brings such a tab up to date. */
export function watchLoadFailures(): void {
  window.addEventListener('vite:preloadError', ({ payload }) => {
    loadFailures.add(payload);
    // If this fails too, the network is down, which the page already says.
    reloadIfReplaced().catch(() => undefined);
  });
}

export function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && loadFailures.has(error);
}
