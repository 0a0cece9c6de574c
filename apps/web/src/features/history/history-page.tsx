import { periodRange, PERIODS } from '@app/tracker-kit';
import {
  CurrencyProvider,
  LimitBreaches,
  MethodTable,
  ModeTable,
  PeriodStepper,
  ProfitChart,
  ResultCalendar,
  StatisticsPanel,
} from '@app/tracker-kit/react';
import { Alert, Card, LoadingOverlay, PageHeader, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadFailure } from '../../api/load-failure.tsx';
import { AccountSwitcher } from '../../offline/account-switcher.tsx';
import { useAccount } from '../../offline/use-account.ts';
import { useWaitingCount } from '../../offline/use-sending.ts';
import { trackerOn } from '../../paths.ts';
import { RouterLink } from '../../routing/router-link.tsx';
import { useDateParam, useToday } from '../../routing/use-date-param.ts';
import { t } from './messages.ts';
import { useHistory } from './use-history.ts';

export default function HistoryPage(): ReactElement {
  const [params, setParams] = useSearchParams();
  const [date, setDate] = useDateParam();
  const today = useToday();
  const period = PERIODS.find((each) => each === params.get('period')) ?? 'Month';
  const range = periodRange(period, date);
  const { currency } = useAccount();
  const waiting = useWaitingCount();
  const read = useHistory(range);
  const { days = [], breaches = [], isWhole = true } = read.data ?? {};
  const options = PERIODS.map((value) => ({ value, label: t('period.name', { period: value }) }));
  const links = { hrefOf: trackerOn, linkComponent: RouterLink };

  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <PageHeader
        title={t('title')}
        actions={
          <>
            <AccountSwitcher />
            <Select
              hideLabel
              label={t('period')}
              className="w-28 max-sm:ms-auto"
              options={options}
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
          <LoadFailure title={t('failed')} read={read} className="min-h-80" />
        </Card>
      ) : (
        <LoadingOverlay loading={!read.data}>
          {/* Laid out but unseen while loading, so that nothing jumps and no zero passes for a result. */}
          <div className={`flex flex-col gap-4 md:gap-5 ${read.data ? '' : '*:*:invisible'}`}>
            <CurrencyProvider currency={currency}>
              {!isWhole && waiting > 0 && (
                <Alert type="warning">{t('waiting', { count: waiting })}</Alert>
              )}
              <StatisticsPanel days={days} />
              <Card title={t('calendar')} description={t('calendar.about')}>
                <ResultCalendar period={period} date={date} days={days} today={today} {...links} />
              </Card>
              <ProfitChart key={range.from + range.to} days={days} />
              <LimitBreaches days={breaches} {...links} />
              <MethodTable days={days} />
              <ModeTable days={days} />
            </CurrencyProvider>
          </div>
        </LoadingOverlay>
      )}
    </div>
  );
}
