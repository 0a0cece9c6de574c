import { Button, Skeleton } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { t } from './messages.ts';

/** How a list that comes a page at a time goes on. */
export interface Paged {
  /** Left out once the last page is shown. */
  onMore?: (() => void) | undefined;
  /** The next page is on its way. */
  loadingMore?: boolean;
  /** Says that a read failed, under the rows that had come before. */
  failure?: ReactNode;
}

interface PagedRowsProps extends Paged {
  /** Left out while the first page is on its way. */
  count: number | undefined;
  empty: ReactNode;
  children: ReactNode;
}

export function PagedRows(props: PagedRowsProps): ReactNode {
  const { count, failure, onMore } = props;
  if (!count) return failure || (count === 0 ? props.empty : <LoadingRows />);
  return (
    <>
      {props.children}
      {failure}
      {onMore && !failure && (
        <div className="tk:border-t tk:p-2">
          <Button fullWidth variant="ghost" loading={props.loadingMore} onClick={onMore}>
            {t('showMore')}
          </Button>
        </div>
      )}
    </>
  );
}

function LoadingRows(): ReactElement {
  return (
    <div aria-busy className="tk:flex tk:flex-col tk:gap-3 tk:p-4 tk:sm:px-5">
      {[1, 2, 3, 4, 5].map((row) => (
        <Skeleton key={row} className="tk:h-10" />
      ))}
    </div>
  );
}
