import { dateInWeek, formatDate, isDate, weekdayOf, WEEKDAYS } from '@app/tracker-kit';
import { Button, DatePicker, Select, Tooltip } from '@app/ui';
import { Maximize2, Minimize2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { setFullScreen, useFullScreen } from '../../layouts/use-full-screen.ts';
import { t } from './messages.ts';

interface DayPickerProps {
  date: string;
  onDateChange: (date: string) => void;
}

/** On a phone the calendar stands alone: it shows the week too. */
export function DayPicker({ date, onDateChange }: DayPickerProps): ReactElement {
  const fullScreen = useFullScreen();
  const toggleLabel = t(fullScreen ? 'exitFullScreen' : 'fullScreen');
  useEffect(() => () => setFullScreen(false), []);
  const short = t('shortDate', { day: weekdayOf(date), date: formatDate(date, { year: false }) });
  const week = WEEKDAYS.map((day) => ({
    value: day,
    label: t('weekday', { day }),
    detail: formatDate(dateInWeek(date, day), { year: false }),
    disabled: !isDate(dateInWeek(date, day)),
  }));

  return (
    <>
      <Select
        hideLabel
        label={t('day')}
        placeholder={t('dayPlaceholder')}
        className="w-36 max-sm:hidden"
        options={week}
        value={weekdayOf(date)}
        onValueChange={(weekday) => onDateChange(dateInWeek(date, weekday))}
      />
      <DatePicker
        hideLabel
        label={t('date')}
        placeholder={t('datePlaceholder')}
        min="1970-01-01"
        max="2999-12-31"
        value={date}
        onValueChange={onDateChange}
      >
        <span data-short={short} className="max-sm:before:content-[attr(data-short)]">
          <span translate="no" className="max-sm:hidden">
            {date}
          </span>
        </span>
      </DatePicker>
      {document.fullscreenEnabled && (
        <Tooltip content={toggleLabel}>
          <Button
            variant="secondary"
            size="icon"
            aria-label={toggleLabel}
            className="max-md:hidden"
            onClick={() => setFullScreen(!fullScreen)}
          >
            {fullScreen ? <Minimize2 /> : <Maximize2 />}
          </Button>
        </Tooltip>
      )}
    </>
  );
}
