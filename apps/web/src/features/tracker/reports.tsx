import { PERIODS, type Period } from '@app/tracker-kit';
import { Button, Card, CardContent, LoadingOverlay, Select, toast } from '@app/ui';
import { CalendarDays, Download } from 'lucide-react';
import { lazy, memo, useRef, useState, type ReactElement } from 'react';
import { messageOf } from '../../api/api-error.ts';
import { downloadSummary, fetchWeek } from '../../api/resources/reports.ts';
import { useAccount } from '../../offline/use-account.ts';
import { useWhenSent } from '../../offline/use-sending.ts';
import { LazyDialog } from './lazy-dialog.tsx';
import { t } from './messages.ts';
import type { Week } from './week-dialog.tsx';
import { toastError } from './tracker-toast.ts';

const WeekDialog = lazy(() => import('./week-dialog.tsx'));

/** Runs a call once the server has every mark, and says what stopped it. Null after a failure. */
function useAfterSending(): <Answer>(call: () => Promise<Answer>) => Promise<Answer | null> {
  const whenSent = useWhenSent();
  return async (call) => {
    let isSent = false;
    try {
      await whenSent();
      isSent = true;
      return await call();
    } catch (error) {
      const reason = messageOf(error);
      toastError(isSent ? reason : t('unsent', { reason }));
      return null;
    }
  };
}

function WeeklySummary({ date }: { date: string }): ReactElement {
  const account = useAccount();
  const afterSending = useAfterSending();
  const [week, setWeek] = useState<Week | null>(null);
  const [loading, setLoading] = useState(false);
  const latest = useRef(0);

  async function show(next: string): Promise<void> {
    const turn = ++latest.current;
    setLoading(true);
    const days = await afterSending(() => fetchWeek(account.id, next));
    if (turn !== latest.current) return;
    if (days) setWeek({ date: next, days });
    setLoading(false);
  }

  function close(): void {
    latest.current += 1;
    setLoading(false);
    setWeek(null);
  }

  return (
    <>
      <Button
        variant="secondary"
        className="max-sm:w-full sm:ms-auto"
        loading={loading && !week}
        onClick={() => void show(date)}
      >
        <CalendarDays />
        {t('summary')}
      </Button>
      {week && (
        <LazyDialog onFailure={close}>
          <WeekDialog
            week={week}
            accountName={account.name}
            loading={loading}
            onDateChange={(next) => void show(next)}
            onClose={close}
          />
        </LazyDialog>
      )}
    </>
  );
}

interface ReportsProps {
  date: string;
  className?: string;
}

/** Export and Weekly Summary of the chosen account, for the period that holds the date on screen. */
export const Reports = memo(function Reports({ date, className }: ReportsProps): ReactElement {
  const account = useAccount();
  const afterSending = useAfterSending();
  const [period, setPeriod] = useState<Period>('Week');
  const [exporting, setExporting] = useState(false);

  async function exportPeriod(): Promise<void> {
    if (exporting) return;
    setExporting(true);
    await afterSending(async () => {
      await downloadSummary(account.id, period, date);
      toast.success(t('exported'));
      setPeriod('Week');
    });
    setExporting(false);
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
          <WeeklySummary date={date} />
        </CardContent>
      </Card>
    </LoadingOverlay>
  );
});
