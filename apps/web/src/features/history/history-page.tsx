import type { HistoryReply } from '@app/api/contract';
import { periodRange, PERIODS } from '@app/tracker-kit';
import {
  ModeTable,
  PeriodStepper,
  ProfitChart,
  ResultCalendar,
  StatisticsPanel,
} from '@app/tracker-kit/react';
import { Card, LoadingOverlay, PageHeader, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { withQuery } from '../../api/client.ts';
import { LoadFailure } from '../../api/load-failure.tsx';
import { useApi } from '../../api/use-api.ts';
import { trackerOn } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { useDateParam, useToday } from '../../routing/use-date-param.ts';

const OPTIONS = PERIODS.map((period) => ({ value: period, label: period }));

export default function HistoryPage(): ReactElement {
  const [params, setParams] = useSearchParams();
  const [date, setDate] = useDateParam();
  const today = useToday();
  const period = PERIODS.find((each) => each === params.get('period')) ?? 'Month';
  const range = periodRange(period, date);
  const read = useApi<HistoryReply>(withQuery('/tracker/history', { ...range }), {
    dedupingInterval: 0,
  });
  const days = read.data?.data ?? [];

  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <PageHeader
        title="History"
        actions={
          <>
            <Select
              hideLabel
              label="Period"
              className="w-full sm:w-28"
              options={OPTIONS}
              value={period}
              onValueChange={(next) => setParams({ period: next, date }, { replace: true })}
            />
            <PeriodStepper
              period={period}
              date={date}
              onDateChange={setDate}
              className="max-sm:w-full"
            />
          </>
        }
      />
      {/* Older totals must not stand in for a failed read: they may leave out the latest losses. */}
      {read.error ? (
        <Card>
          <LoadFailure title="Your history could not be loaded" read={read} className="min-h-80" />
        </Card>
      ) : (
        <LoadingOverlay loading={!read.data}>
          {/* Laid out but unseen while loading, so that nothing jumps and no zero passes for a result. */}
          <div className={`flex flex-col gap-4 md:gap-5 ${read.data ? '' : '*:*:invisible'}`}>
            <StatisticsPanel days={days} />
            <Card title="Calendar" description="Choose a day to open it in the tracker.">
              <ResultCalendar
                period={period}
                date={date}
                days={days}
                today={today}
                hrefOf={trackerOn}
                linkComponent={RouterLink}
              />
            </Card>
            <ProfitChart key={range.from + range.to} days={days} />
            <ModeTable days={days} />
          </div>
        </LoadingOverlay>
      )}
    </div>
  );
}
