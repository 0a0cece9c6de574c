import type { SummaryRow } from '@app/api/contract';
import { PeriodStepper, WeekTable } from '@app/tracker-kit/react';
import { Dialog, LoadingOverlay } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';

export interface Week {
  date: string;
  days: SummaryRow[];
}

export interface WeekDialogProps {
  week: Week;
  accountName: string | undefined;
  /** Another week is on its way. */
  loading: boolean;
  onDateChange: (date: string) => void;
  onClose: () => void;
}

export default function WeekDialog({
  week,
  accountName,
  loading,
  onDateChange,
  onClose,
}: WeekDialogProps): ReactElement {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title={t('summaryTitle')}
      description={accountName && t('summaryOf', { name: accountName })}
    >
      <PeriodStepper
        period="Week"
        date={week.date}
        onDateChange={onDateChange}
        className="mb-4 sm:w-80"
      />
      <LoadingOverlay loading={loading}>
        <WeekTable {...week} />
      </LoadingOverlay>
    </Dialog>
  );
}
