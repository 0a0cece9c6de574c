import { periodRange, type TradeFilter } from '@app/tracker-kit';
import {
  DisciplineCard,
  LimitBreaches,
  MethodTable,
  ModeTable,
  ProfitChart,
  ResultBreakdown,
  ResultCalendar,
  StatisticsPanel,
  WeekTotals,
} from '@app/tracker-kit/react';
import { Button, Card } from '@app/ui';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { trackerOn } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { useToday } from '../../routing/use-date-param.ts';
import { t } from './messages.ts';
import type { HistoryAddress } from './use-history-address.ts';
import { NO_HISTORY, type History } from './use-history.ts';

const STACK = 'flex flex-col gap-4 md:gap-5';
/** A wide card, and beside it on a wide screen a narrow one, if that draws anything. */
const PAIR = `${STACK} xl:flex-row xl:*:first:flex-1 xl:*:not-first:w-88`;

interface OverviewProps {
  address: HistoryAddress;
  history: History | undefined;
}

export function Overview({ address, history }: OverviewProps): ReactElement {
  const { period, date, by, hrefWith, show } = address;
  const { days, review, breaches } = history ?? NO_HISTORY;
  const today = useToday();
  const [hasTables, setHasTables] = useState(false);
  const range = periodRange(period, date);
  const toDay = { hrefOf: trackerOn, linkComponent: RouterLink };
  const toTrades = {
    hrefOf: (filter: TradeFilter) => hrefWith({ view: 'trades', filter }),
    linkComponent: RouterLink,
  };
  const weeks = (
    <WeekTotals
      days={days}
      range={range}
      hrefOf={(first) => hrefWith({ period: 'Week', date: first })}
      linkComponent={RouterLink}
    />
  );

  // Laid out but unseen while loading, so that little jumps and no zero passes for a result.
  return (
    <div className={`${STACK} ${history ? '' : '**:data-card-part:invisible'}`}>
      <StatisticsPanel days={days} flat={review.flat} />
      <div className={PAIR}>
        <Card title={t('calendar')} description={t('calendar.about')}>
          <ResultCalendar {...{ period, date, days, today }} noted={review.noted} {...toDay} />
        </Card>
        {period === 'Month' && weeks}
      </div>
      <div className={PAIR}>
        <ProfitChart key={range.from + range.to} days={days} />
        {period === 'Year' && weeks}
      </div>
      <div className={`${PAIR} empty:hidden xl:items-start`}>
        <ResultBreakdown
          by={review.by}
          dimension={by}
          onDimensionChange={(next) => show({ by: next })}
          {...toTrades}
        />
        <DisciplineCard conduct={review.conduct} {...toTrades} />
      </div>
      <LimitBreaches days={breaches} {...toDay} />
      {days.length > 0 && (
        <>
          <Button
            variant="secondary"
            className="md:hidden"
            aria-expanded={hasTables}
            onClick={() => setHasTables(!hasTables)}
          >
            {t('tables')}
            {hasTables ? <ChevronUp /> : <ChevronDown />}
          </Button>
          <div className={`${STACK} ${hasTables ? '' : 'max-md:hidden'}`}>
            <MethodTable days={days} />
            <ModeTable days={days} />
          </div>
        </>
      )}
    </div>
  );
}
