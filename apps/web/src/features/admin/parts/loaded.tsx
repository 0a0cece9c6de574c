import { Card, Skeleton } from '@app/ui';
import type { ReactNode } from 'react';
import { LoadFailure } from '../../../api/load-failure.tsx';
import type { Read } from './use-fresh.ts';

interface LoadedProps<Reply> {
  read: Read<Reply>;
  /** What could not be loaded, as a sentence. */
  failure: string;
  /** How many cards hold the place meanwhile. */
  cards?: number;
  /** Shows a failed refresh instead of the last reply. */
  hideStale?: boolean;
  children: (reply: Reply) => ReactNode;
}

/** A page's cards once they have loaded. A refresh that fails later leaves them, and any form, be. */
export function Loaded<Reply>({
  read,
  failure,
  cards = 2,
  hideStale,
  children,
}: LoadedProps<Reply>): ReactNode {
  if (read.data && !(hideStale && read.error)) return children(read.data);
  if (read.error)
    return (
      <Card className="col-span-full">
        <LoadFailure title={failure} read={read} className="min-h-72" />
      </Card>
    );
  return Array.from({ length: cards }, (_, index) => (
    <Card key={index} aria-busy bodyClassName="flex flex-col gap-5">
      {index === 0 && <output className="sr-only">Loading...</output>}
      <Skeleton className="h-6 w-40" />
      <Skeleton className="w-3/4" />
      <Skeleton />
      <Skeleton className="w-1/2" />
    </Card>
  ));
}
