import { periodRange, totalOf } from '@app/tracker-kit';
import { TradeList } from '@app/tracker-kit/react';
import { Button } from '@app/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTrades } from '../../api/resources/review.ts';
import { useAccount } from '../../offline/use-account.ts';
import { paths, trackerOn } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { t } from './messages.ts';
import { pagingOf } from './paging.tsx';
import type { HistoryAddress } from './use-history-address.ts';
import { NO_HISTORY, type History } from './use-history.ts';

interface TradesViewProps {
  address: HistoryAddress;
  history: History | undefined;
}

export function TradesView({ address, history }: TradesViewProps): ReactElement {
  const { period, date, filter, show } = address;
  const { review } = history ?? NO_HISTORY;
  const query = { account_id: useAccount().id, ...periodRange(period, date), ...filter };
  // The review is read once the device's changes are sent, and again on a return to the tab.
  const read = useTrades(history ? query : null, review.by);
  const [first] = read.data ?? [];
  return (
    <TradeList
      review={review}
      filter={filter}
      onFilterChange={(next) => show({ filter: next })}
      trades={read.data?.flatMap(({ trades }) => trades)}
      total={first && (first.total ?? totalOf(review))}
      hrefOf={trackerOn}
      linkComponent={RouterLink}
      emptyAction={
        <Button asChild variant="secondary">
          <Link to={paths.import}>{t('importHistory')}</Link>
        </Button>
      }
      {...pagingOf(read, t('tradesFailed'))}
    />
  );
}
