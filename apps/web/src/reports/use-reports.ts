import type { Period } from '@app/tracker-kit';
import { toast } from '@app/ui';
import { useRef, useState } from 'react';
import { ApiError, messageOf } from '../api/api-error.ts';
import { downloadSummary, fetchWeek } from '../api/resources/reports.ts';
import { useAccount } from '../offline/use-account.ts';
import { useWhenSent } from '../offline/use-sending.ts';
import { t } from './messages.ts';
import type { Week, WeekDialogProps } from './week-dialog.tsx';

/** A proxy that answers for a server that is down gives a status and no words. */
function reasonOf(error: unknown): string {
  const isSilent = error instanceof ApiError && error.status > 500 && !error.serverMessage;
  return isSilent ? t('noAnswer') : messageOf(error);
}

/** Runs a call once the server has every mark, and says what stopped it. Null after a failure. */
function useAfterSending(
  explain = (reason: string): string => reason,
): <Answer>(call: () => Promise<Answer>) => Promise<Answer | null> {
  const whenSent = useWhenSent();
  return async (call) => {
    let isSent = false;
    try {
      await whenSent();
      isSent = true;
      return await call();
    } catch (error) {
      const reason = reasonOf(error);
      toast.error(isSent ? explain(reason) : t('unsent', { reason }), {
        position: 'bottom-center',
      });
      return null;
    }
  };
}

/** Downloads the chosen account's workbook. `run` resolves to whether the file was saved. */
export function useExport(): {
  run: (period: Period, date: string) => Promise<boolean>;
  exporting: boolean;
} {
  const account = useAccount();
  const afterSending = useAfterSending((reason) => t('exportFailed', { reason }));
  const [exporting, setExporting] = useState(false);

  async function run(period: Period, date: string): Promise<boolean> {
    if (exporting) return false;
    setExporting(true);
    const isSaved = (await afterSending(() => downloadSummary(account.id, period, date))) !== null;
    if (isSaved) toast.success(t('exported'));
    setExporting(false);
    return isSaved;
  }
  return { run, exporting };
}

/** The chosen account's Weekly Summary. `dialog` is null until `show` has fetched a week. */
export function useWeeklySummary(): {
  show: (date: string) => void;
  opening: boolean;
  dialog: WeekDialogProps | null;
} {
  const account = useAccount();
  const afterSending = useAfterSending();
  const [week, setWeek] = useState<Week | null>(null);
  const [loading, setLoading] = useState(false);
  const latest = useRef(0);

  async function load(date: string): Promise<void> {
    const turn = ++latest.current;
    setLoading(true);
    const days = await afterSending(() => fetchWeek(account.id, date));
    if (turn !== latest.current) return;
    if (days) setWeek({ date, days });
    setLoading(false);
  }

  function onClose(): void {
    latest.current += 1;
    setLoading(false);
    setWeek(null);
  }

  const show = (date: string): void => void load(date);
  return {
    show,
    opening: loading && !week,
    dialog: week && { week, accountName: account.name, loading, onDateChange: show, onClose },
  };
}
