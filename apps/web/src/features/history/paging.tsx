import type { TradeListProps } from '@app/tracker-kit/react';
import { LoadFailure } from '../../api/load-failure.tsx';
import type { Pages } from '../../api/resources/review.ts';

/** The props with which a list asks for its next page, and says that a read failed. */
export function pagingOf<Page extends { next: string | null }>(
  read: Pages<Page>,
  failureTitle: string,
): Pick<TradeListProps, 'onMore' | 'loadingMore' | 'failure'> {
  const { data = [], size, setSize, error } = read;
  return {
    onMore: data.at(-1)?.next ? () => void setSize(data.length + 1) : undefined,
    loadingMore: size > data.length,
    failure: error && <LoadFailure title={failureTitle} read={read} />,
  };
}
