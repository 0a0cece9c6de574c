import { Button } from '@app/ui';
import { cx } from 'class-variance-authority';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatPeriod, isDate, stepPeriod, type Period } from '../../dates.ts';
import { t } from './messages.ts';

export interface PeriodStepperProps {
  period: Period;
  /** Any date in the period shown. */
  date: string;
  /** Gets a date in the period before or after. */
  onDateChange: (date: string) => void;
  className?: string;
}

/** Names a week, month or year, and steps to the one before or after. */
export function PeriodStepper({
  period,
  date,
  onDateChange,
  className,
}: PeriodStepperProps): ReactElement {
  const step = (direction: -1 | 1): ReactElement => {
    const next = stepPeriod(period, date, direction);
    const Arrow = direction < 0 ? ChevronLeft : ChevronRight;
    return (
      <Button
        variant="secondary"
        size="icon"
        aria-label={t(direction < 0 ? 'previous' : 'next', { period })}
        disabled={!isDate(next)}
        onClick={() => onDateChange(next)}
      >
        <Arrow className="tk:rtl:rotate-180" />
      </Button>
    );
  };
  return (
    <div className={cx('tk:flex tk:items-center tk:gap-2', className)}>
      {step(-1)}
      <output className="tk:flex-1 tk:text-center tk:text-sm tk:font-medium tk:text-text tk:tabular-nums tk:sm:min-w-40">
        {formatPeriod(period, date)}
      </output>
      {step(1)}
    </div>
  );
}
