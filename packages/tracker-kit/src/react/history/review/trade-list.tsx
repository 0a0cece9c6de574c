import { Badge, Card, CardContent, EmptyState } from '@app/ui';
import { ArrowDown, ArrowUp, ListFilter, Rows3 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatDate, weekdayOf } from '../../../dates.ts';
import { TRADE_FILTERS } from '../../../review/groups.ts';
import type { ListedTrade } from '../../../review/listed-trade.ts';
import { useMoney } from '../../currency.tsx';
import { clockTime } from '../../day/marks/clock-time.ts';
import { brief, Figure, Result } from '../../figures.tsx';
import { groupName } from './group-name.ts';
import { t } from './messages.ts';
import { PagedRows, type Paged } from './paged-rows.tsx';
import { RowLink, type Linked } from './row-link.tsx';
import { TradeFilters, type TradeFiltersProps } from './trade-filters.tsx';

export interface TradeListProps extends TradeFiltersProps, Paged, Linked<string> {
  /** Newest first. Left out while they load. */
  trades: readonly ListedTrade[] | undefined;
  /** Of every trade that matches, shown or not. */
  total: { trades: number; ties: number; result: string } | undefined;
  /** Offered when the period has no trades. */
  emptyAction?: ReactNode;
  className?: string;
}

const WIDE = 'tk:@3xl:grid tk:@3xl:grid-cols-subgrid';

function Cells({ trade }: { trade: ListedTrade }): ReactElement {
  const money = useMoney();
  const { at, asset, direction, step, broker_percent } = trade;
  const stake = money(trade.stake);
  const Arrow = direction === 'up' ? ArrowUp : ArrowDown;
  return (
    <>
      <span
        className={`tk:flex tk:flex-wrap tk:items-center tk:gap-x-2 tk:@3xl:col-span-3 tk:@3xl:gap-x-4 ${WIDE}`}
      >
        <Figure className="tk:text-muted tk:empty:@max-3xl:hidden">
          {at ? clockTime(at) : ''}
        </Figure>{' '}
        {asset ? (
          <Figure className="tk:font-medium tk:wrap-anywhere">{asset}</Figure>
        ) : (
          <span className="tk:text-muted">{t('unknown', { name: 'asset' })}</span>
        )}{' '}
        {direction && (
          <span className="tk:flex tk:items-center tk:gap-0.5 tk:text-xs tk:text-muted">
            <Arrow className="tk:size-3.5" />
            <span>{t('direction', { direction })}</span>
          </span>
        )}
      </span>{' '}
      <Result amount={trade.result} className="tk:text-end tk:whitespace-nowrap tk:@3xl:order-1" />{' '}
      <span
        className={`tk:col-span-2 tk:flex tk:flex-wrap tk:items-center tk:gap-x-2 tk:gap-y-1 tk:text-xs tk:text-muted tk:@3xl:col-span-4 tk:@3xl:gap-x-4 tk:@3xl:text-sm ${WIDE}`}
      >
        <span>{t('outcome', { outcome: trade.outcome })}</span>{' '}
        <Figure className="tk:@3xl:text-end">
          {broker_percent ? t('list.terms', { stake, payout: brief(broker_percent) }) : stake}
        </Figure>{' '}
        <span>{step === null ? '' : t('step', { step })}</span>{' '}
        <span className="tk:flex tk:flex-wrap tk:gap-1">
          {trade.lapses.map((conduct) => (
            <Badge key={conduct} tone="warning">
              {t('conduct', { conduct })}
            </Badge>
          ))}
        </span>
      </span>
    </>
  );
}

/** A period's trades under their dates, each a link to its day. */
export function TradeList(props: TradeListProps): ReactElement {
  const { trades, total, filter } = props;
  const isFiltered = TRADE_FILTERS.some((name) => filter[name] !== undefined);
  const dates = [...new Set(trades?.map(({ date }) => date))];
  const empty = isFiltered ? (
    <EmptyState
      icon={<ListFilter />}
      headingLevel={3}
      title={t('list.noMatch')}
      description={t('list.noMatchWhy')}
    />
  ) : (
    <EmptyState
      icon={<Rows3 />}
      headingLevel={3}
      title={t('list.empty')}
      description={t('list.emptyWhy')}
      action={props.emptyAction}
    />
  );
  return (
    <Card
      flush
      title={t('list')}
      className={props.className}
      actions={
        <output className="tk:flex tk:min-h-6 tk:flex-wrap tk:items-baseline tk:gap-x-3 tk:text-sm tk:text-muted">
          {total && <span>{t('trades', { trades: total.trades, ties: total.ties })}</span>}{' '}
          {total && <Result amount={total.result} className="tk:text-base" />}
        </output>
      }
    >
      <CardContent className="tk:@container">
        {(isFiltered || props.review.conduct.length > 0) && <TradeFilters {...props} />}
        <PagedRows {...props} count={trades?.length} empty={empty}>
          {dates.map((date) => (
            <div key={date} className="tk:not-first:border-t">
              <h3 className="tk:border-b tk:bg-surface tk:px-4 tk:py-1.5 tk:text-xs tk:font-medium tk:text-muted tk:sm:px-5">
                {t('dayName', {
                  weekday: groupName('weekday', weekdayOf(date)),
                  date: formatDate(date),
                })}
              </h3>
              <ol className="tk:list-none">
                {trades
                  ?.filter((trade) => trade.date === date)
                  .map((trade) => (
                    <RowLink
                      key={trade.id}
                      href={props.hrefOf(date)}
                      linkComponent={props.linkComponent}
                      className="tk:grid tk:grid-cols-[minmax(0,1fr)_auto] tk:items-center tk:gap-x-4 tk:gap-y-0.5 tk:@3xl:grid-cols-[2.75rem_minmax(0,1fr)_3.5rem_2.5rem_9rem_3.5rem_minmax(0,1.2fr)_minmax(6rem,auto)]"
                    >
                      <Cells trade={trade} />
                    </RowLink>
                  ))}
              </ol>
            </div>
          ))}
        </PagedRows>
      </CardContent>{' '}
    </Card>
  );
}
