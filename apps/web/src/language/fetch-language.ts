import { workerOf } from './files.ts';

const PATIENCE_MS = 8000;

/** Without this, a reload would end on the browser's own error page. */
export async function isSiteReachable(): Promise<boolean> {
  const options = {
    method: 'HEAD',
    cache: 'no-store',
    signal: AbortSignal.timeout(PATIENCE_MS),
  } as const;
  return fetch('/', options).then(
    ({ ok }) => ok,
    () => false,
  );
}

function takesOver(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve) => {
    function check(): void {
      if (!worker || worker.state === 'redundant') resolve(false);
      else if (worker.state === 'activated') resolve(true);
    }
    worker?.addEventListener('statechange', check);
    check();
  });
}

/**
 * Answers whether a reload will now open in `language`. An installed app first fetches all of it,
 * and keeps the old one until then, so it never holds half a language.
 */
export async function fetchLanguage(language: string): Promise<boolean> {
  const installed = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  if (!installed) return isSiteReachable();
  const { href } = new URL(workerOf(language), location.origin);
  if (installed.active?.scriptURL === href && !installed.installing) return true;
  return navigator.serviceWorker.register(href).then(
    ({ installing, waiting, active }) => takesOver(installing ?? waiting ?? active),
    () => false,
  );
}
