import { dateInWeek, localDate, weekdayOf, WEEKDAYS } from '@app/tracker-kit';
import { Button, DatePicker, Select, Tooltip } from '@app/ui';
import { Maximize2, Minimize2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { setFullScreen, useFullScreen } from '../../layouts/use-full-screen.ts';

const MONDAY_FIRST = [...WEEKDAYS.slice(1), WEEKDAYS[0]].map((day) => ({ value: day, label: day }));

interface DayPickerProps {
  date: string;
  onDateChange: (date: string) => void;
}

export function DayPicker({ date, onDateChange }: DayPickerProps): ReactElement {
  const fullScreen = useFullScreen();
  const toggleLabel = fullScreen ? 'Exit full screen' : 'Full screen';
  useEffect(() => () => setFullScreen(false), []);

  return (
    <>
      <Select
        hideLabel
        label="Day"
        placeholder="Select a Day"
        className="flex-1 sm:w-40"
        options={MONDAY_FIRST}
        value={weekdayOf(date)}
        onValueChange={(weekday) => onDateChange(dateInWeek(localDate(), weekday))}
      />
      <DatePicker
        hideLabel
        label="Date"
        placeholder="Select Your Date"
        className="flex-1 sm:w-40"
        min="1970-01-01"
        max="2999-12-31"
        value={date}
        onValueChange={onDateChange}
      />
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
