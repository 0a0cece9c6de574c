import { SyncStatus } from '@app/tracker-kit/react';
import { use, type ReactElement } from 'react';
import { OpenUnsentList, useUnsent } from './use-unsent.ts';

export function SaveStatus({ className }: { className?: string }): ReactElement {
  return <SyncStatus {...useUnsent()} onOpen={use(OpenUnsentList)} className={className} />;
}
