import { periodRange, PERIODS } from '@app/tracker-kit';
import { CurrencyProvider, PeriodStepper } from '@app/tracker-kit/react';
import { Alert, Card, LoadingOverlay, PageHeader, SegmentedControl, Select } from '@app/ui';
import type { ReactElement } from 'react';
import { LoadFailure } from '../../api/load-failure.tsx';
import { AccountSwitcher } from '../../offline/account-switcher.tsx';
import { useAccount } from '../../offline/use-account.ts';
import { useWaitingCount } from '../../offline/use-sending.ts';
import { HistoryActions } from './history-actions.tsx';
import { t } from './messages.ts';
import { NotesView } from './notes-view.tsx';
import { Overview } from './overview.tsx';
import { TradesView } from './trades-view.tsx';
import { useHistoryAddress, VIEWS } from './use-history-address.ts';
import { useHistory } from './use-history.ts';

export default function HistoryPage(): ReactElement {
  const address = useHistoryAddress();
  const { period, date, view, show } = address;
  const { currency } = useAccount();
  const waiting = useWaitingCount();
  const read = useHistory(periodRange(period, date));

  function content(): ReactElement {
    if (view === 'notes') return <NotesView address={address} onSaved={() => void read.mutate()} />;
    // Older totals must not stand in for a failed read: they may leave out the latest losses.
    if (read.error) {
      return (
        <Card>
          <LoadFailure title={t('failed')} read={read} className="min-h-80" />
        </Card>
      );
    }
    if (view === 'trades') return <TradesView address={address} history={read.data} />;
    return (
      <LoadingOverlay loading={!read.data}>
        <Overview address={address} history={read.data} />
      </LoadingOverlay>
    );
  }

  return (
    <div className="flex flex-col gap-4 md:gap-5">
      <div className="flex flex-wrap items-center gap-2 md:gap-y-4">
        <PageHeader title={t('title')} className="me-auto" />
        <AccountSwitcher />
        <div className="flex items-center gap-2 max-sm:w-full">
          <Select
            hideLabel
            label={t('period')}
            className="min-w-26 shrink-0"
            options={PERIODS.map((value) => ({
              value,
              label: t('period.name', { period: value }),
            }))}
            value={period}
            onValueChange={(next) => show({ period: next })}
          />
          <PeriodStepper
            period={period}
            date={date}
            onDateChange={(next) => show({ date: next })}
            className="grow"
          />
        </div>
        <div className="flex w-full flex-wrap justify-between gap-2">
          <SegmentedControl
            hideLabel
            label={t('view')}
            className="w-full sm:w-64"
            options={VIEWS.map((value) => ({ value, label: t('view.name', { view: value }) }))}
            value={view}
            onValueChange={(next) => show({ view: next })}
          />
          <HistoryActions period={period} date={date} />
        </div>
      </div>
      {read.data?.isWhole === false && !read.error && waiting > 0 && (
        <Alert type="warning">{t('waiting', { count: waiting })}</Alert>
      )}
      <CurrencyProvider currency={currency}>{content()}</CurrencyProvider>
    </div>
  );
}
