import { dateInWeek, formatDate, isDate, weekdayOf, WEEKDAYS } from '@app/tracker-kit';
import { Button, Select, Tooltip } from '@app/ui';
import { Maximize2, Minimize2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { setFullScreen, useFullScreen } from '../../layouts/use-full-screen.ts';
import type { DayPickerProps } from './day-picker.tsx';
import { t } from './messages.ts';

export function WeekdayList({ date, onDateChange }: DayPickerProps): ReactElement {
  const week = WEEKDAYS.map((day) => ({
    value: day,
    label: t('weekday', { day }),
    detail: formatDate(dateInWeek(date, day), { year: false }),
    disabled: !isDate(dateInWeek(date, day)),
  }));
  return (
    <Select
      hideLabel
      label={t('day')}
      placeholder={t('dayPlaceholder')}
      options={week}
      value={weekdayOf(date)}
      onValueChange={(weekday) => onDateChange(dateInWeek(date, weekday))}
    />
  );
}

export function FullScreenButton(): ReactElement {
  const fullScreen = useFullScreen();
  const label = t(fullScreen ? 'exitFullScreen' : 'fullScreen');
  return (
    <Tooltip content={label}>
      <Button
        variant="secondary"
        size="icon"
        aria-label={label}
        onClick={() => setFullScreen(!fullScreen)}
      >
        {fullScreen ? <Minimize2 /> : <Maximize2 />}
      </Button>
    </Tooltip>
  );
}
