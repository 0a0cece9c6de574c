import { Toaster } from '@app/ui';
import { useSyncExternalStore, type ReactElement } from 'react';
import { useToken } from '../session/session-store.ts';

const narrow = matchMedia('(width < 64rem)');

function onResize(changed: () => void): () => void {
  narrow.addEventListener('change', changed);
  return () => narrow.removeEventListener('change', changed);
}

export function AppToaster(): ReactElement {
  const isNarrow = useSyncExternalStore(onResize, () => narrow.matches);
  // A trader's first press may come with the network down, and its failure has to be told.
  return (
    <Toaster eager={useToken() !== null} position={isNarrow ? 'bottom-center' : 'top-center'} />
  );
}
