import { PERIODS, type Period } from '@app/tracker-kit';
import { Button, Card, CardContent, LoadingOverlay, Select } from '@app/ui';
import { CalendarDays, Download } from 'lucide-react';
import { lazy, memo, useState, type ReactElement } from 'react';
import { useExport, useWeeklySummary } from '../../reports/use-reports.ts';
import { LazyDialog } from '../../site/lazy-dialog.tsx';
import { t } from './messages.ts';

const WeekDialog = lazy(() => import('../../reports/week-dialog.tsx'));

interface ReportsProps {
  date: string;
  className?: string;
}

/** Export and Weekly Summary of the chosen account, for the period that holds the date on screen. */
export const Reports = memo(function Reports({ date, className }: ReportsProps): ReactElement {
  const [period, setPeriod] = useState<Period>('Week');
  const { run, exporting } = useExport();
  const { show, opening, dialog } = useWeeklySummary();

  async function exportPeriod(): Promise<void> {
    if (await run(period, date)) setPeriod('Week');
  }

  // The overlay covers this card alone: a slow export must not keep a trade from being marked.
  return (
    <LoadingOverlay loading={exporting} label={t('exporting')} className={className}>
      <Card aria-label={t('reports')}>
        <CardContent className="flex flex-wrap gap-2">
          <Select
            hideLabel
            label={t('exportPeriod')}
            className="basis-28 max-sm:grow"
            options={PERIODS.map((value) => ({ value, label: t(`period.${value}`) }))}
            value={period}
            onValueChange={setPeriod}
          />
          <Button variant="secondary" className="max-sm:grow" onClick={() => void exportPeriod()}>
            <Download />
            {t('export')}
          </Button>
          <Button
            variant="secondary"
            className="max-sm:w-full sm:ms-auto"
            loading={opening}
            onClick={() => show(date)}
          >
            <CalendarDays />
            {t('summary')}
          </Button>
          {dialog && (
            <LazyDialog onFailure={dialog.onClose}>
              <WeekDialog {...dialog} />
            </LazyDialog>
          )}
        </CardContent>
      </Card>
    </LoadingOverlay>
  );
});
