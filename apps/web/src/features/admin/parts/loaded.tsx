import { Card, CardSkeletons } from '@app/ui';
import type { ReactNode } from 'react';
import type { SWRResponse } from 'swr';
import { LoadFailure } from '../../../api/load-failure.tsx';

/** As much of a resource's hook as it takes to show its reply, and to ask again. */
export type Shown<Reply> = Omit<SWRResponse<Reply>, 'mutate'> & { mutate: () => Promise<unknown> };

interface LoadedProps<Data> {
  read: Shown<{ data: Data }>;
  /** What could not be loaded, as a sentence. */
  failure: string;
  /** How many cards hold the place meanwhile. */
  cards?: number;
  /** Shows a failed refresh instead of the last reply. */
  hideStale?: boolean;
  children: (data: Data) => ReactNode;
}

/** A page's cards once they have loaded. A refresh that fails later leaves them, and any form, be. */
export function Loaded<Data>({
  read,
  failure,
  cards,
  hideStale,
  children,
}: LoadedProps<Data>): ReactNode {
  if (read.data && !(hideStale && read.error)) return children(read.data.data);
  if (!read.error) return <CardSkeletons count={cards} />;
  return (
    <Card className="col-span-full">
      <LoadFailure title={failure} read={read} className="min-h-72" />
    </Card>
  );
}
