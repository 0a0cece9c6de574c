import { Toaster } from '@app/ui';
import type { ReactElement } from 'react';
import { useToken } from '../session/session-store.ts';
import { useMedia } from './use-media.ts';

export function AppToaster(): ReactElement {
  const isNarrow = useMedia('(width < 64rem)');
  // A trader's first press may come with the network down, and its failure has to be told.
  return (
    <Toaster eager={useToken() !== null} position={isNarrow ? 'bottom-center' : 'top-center'} />
  );
}
