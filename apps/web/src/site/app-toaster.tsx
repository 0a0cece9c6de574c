import { Toaster } from '@app/ui';
import type { ReactElement } from 'react';
import { useToken } from '../session/session-store.ts';

/** A trader's first press may come with the network down, and its failure has to be told. */
export function AppToaster(): ReactElement {
  return <Toaster eager={useToken() !== null} />;
}
