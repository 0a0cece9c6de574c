import { Alert, Button } from '@app/ui';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { t } from './messages.ts';

/** The first page and its data come first. */
const INSTALL_AFTER_MS = 1500;

const offers = new EventTarget();
let update: (() => void) | undefined;
let isInstalling = false;

function subscribe(onChange: () => void): () => void {
  offers.addEventListener('offer', onChange);
  return () => offers.removeEventListener('offer', onChange);
}

async function installOnce(): Promise<void> {
  if (isInstalling || !import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  isInstalling = true;
  try {
    const { install } = await import('./install.ts');
    await install((offered) => {
      update = offered;
      offers.dispatchEvent(new Event('offer'));
    });
  } catch {
    // Offline, or the browser allows no worker. The app works online without one.
    window.addEventListener('online', () => void installOnce(), { once: true });
    isInstalling = false;
  }
}

interface UpdateOfferProps {
  /** Keeps the offer back, as while a session is open. */
  held?: boolean;
  className?: string;
}

/** Installs the app for whoever is signed in, and offers a newer version when one is ready. */
export function UpdateOffer({ held = false, className }: UpdateOfferProps): ReactNode {
  const accept = useSyncExternalStore(subscribe, () => update);
  useEffect(() => {
    const timer = setTimeout(() => void installOnce(), INSTALL_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!accept || held) return null;
  return (
    <Alert
      className={className}
      action={
        <Button size="sm" onClick={accept}>
          {t('update')}
        </Button>
      }
    >
      {t('updateReady')}
    </Alert>
  );
}
