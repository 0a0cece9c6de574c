import type { SummaryReply, SummaryRow } from '@app/api/contract';
import { PERIODS, type Period } from '@app/tracker-kit';
import { PeriodStepper, WeekTable } from '@app/tracker-kit/react';
import { Button, Card, Dialog, LoadingOverlay, Select, toast } from '@app/ui';
import { CalendarDays, Download } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { messageOf } from '../../api/api-error.ts';
import { download, request, withQuery } from '../../api/client.ts';
import { toastError } from './tracker-toast.ts';

const OPTIONS = PERIODS.map((period) => ({ value: period, label: period }));

interface ReportsProps {
  date: string;
  /** Runs a call under the page's loading overlay, and reports its failure. */
  whileBusy: (label: string, call: () => Promise<void>) => Promise<void>;
  className?: string;
}

function WeeklySummary({ date }: { date: string }): ReactElement {
  const [week, setWeek] = useState<{ date: string; days: SummaryRow[] } | null>(null);
  const [loading, setLoading] = useState(false);
  const latest = useRef(0);

  async function show(next: string): Promise<void> {
    const turn = ++latest.current;
    setLoading(true);
    try {
      const { data } = await request<SummaryReply>(
        withQuery('/tracker/weekly-summary', { date: next }),
      );
      if (turn === latest.current) setWeek({ date: next, days: data });
    } catch (error) {
      toastError(messageOf(error));
    }
    if (turn === latest.current) setLoading(false);
  }

  function close(): void {
    latest.current += 1;
    setLoading(false);
    setWeek(null);
  }

  return (
    <>
      <Button variant="secondary" loading={loading && !week} onClick={() => show(date)}>
        <CalendarDays />
        Weekly Summary
      </Button>
      {week && (
        <Dialog open onOpenChange={close} size="lg" title="Weekly Session Summary">
          <PeriodStepper
            period="Week"
            date={week.date}
            onDateChange={show}
            className="mb-4 sm:w-80"
          />
          <LoadingOverlay loading={loading}>
            <WeekTable {...week} />
          </LoadingOverlay>
        </Dialog>
      )}
    </>
  );
}

/** Export and Weekly Summary, for the period that holds the date on screen. */
export function Reports({ date, whileBusy, className }: ReportsProps): ReactElement {
  const [period, setPeriod] = useState<Period>('Week');

  async function exportPeriod(): Promise<void> {
    await whileBusy('Exporting...', async () => {
      await download(
        withQuery('/tracker/export-summary', { period, date }),
        'downloaded_file.xlsx',
      );
      toast.success('File downloaded successfully');
    });
    setPeriod('Week');
  }

  return (
    <Card aria-label="Reports" className={className} bodyClassName="grid grid-cols-2 gap-2 sm:flex">
      <Select
        hideLabel
        label="Export period"
        className="sm:w-28"
        options={OPTIONS}
        value={period}
        onValueChange={setPeriod}
      />
      <Button variant="secondary" onClick={exportPeriod}>
        <Download />
        Export
      </Button>
      <div className="col-span-2 grid sm:ml-auto">
        <WeeklySummary date={date} />
      </div>
    </Card>
  );
}
