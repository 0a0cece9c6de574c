import type { Period } from '@app/tracker-kit';
import { Button } from '@app/ui';
import { CalendarDays, Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../paths.ts';
import { useExport, useWeeklySummary } from '../../reports/use-reports.ts';
import WeekDialog from '../../reports/week-dialog.tsx';
import { t } from './messages.ts';

/** Weekly Summary and Export of the period on screen, and the way to Import. */
export function HistoryActions({ period, date }: { period: Period; date: string }): ReactElement {
  const { run, exporting } = useExport();
  const { show, opening, dialog } = useWeeklySummary();
  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-2">
      <Button variant="secondary" loading={opening} onClick={() => show(date)}>
        <CalendarDays className="max-sm:hidden" />
        {t('summary')}
      </Button>
      <Button variant="secondary" loading={exporting} onClick={() => void run(period, date)}>
        <Download className="max-sm:hidden" />
        {t('export')}
      </Button>
      <Button asChild variant="secondary">
        <Link to={paths.import}>
          <Upload className="max-sm:hidden" />
          {t('import')}
        </Link>
      </Button>
      {dialog && <WeekDialog {...dialog} />}
    </div>
  );
}
