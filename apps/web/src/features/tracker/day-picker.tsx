import { formatPlainDate } from '@app/messages/formats';
import { formatDate, weekdayOf } from '@app/tracker-kit';
import { DatePicker } from '@app/ui';
import { useEffect, type ReactElement } from 'react';
import { setFullScreen } from '../../layouts/use-full-screen.ts';
import { useLateCode } from '../../routing/use-late-code.ts';
import { useMedia } from '../../site/use-media.ts';
import { t } from './messages.ts';

const loadWide = (): Promise<typeof import('./wide-controls.tsx')> => import('./wide-controls.tsx');

export interface DayPickerProps {
  date: string;
  onDateChange: (date: string) => void;
}

/** On a phone the calendar stands alone: it shows the week too. */
export function DayPicker({ date, onDateChange }: DayPickerProps): ReactElement {
  const code = useLateCode(loadWide);
  const wide = useMedia('(width >= 40rem)') && code;
  useEffect(() => () => setFullScreen(false), []);
  const short = t('shortDate', { day: weekdayOf(date), date: formatDate(date, { year: false }) });

  return (
    <>
      <div className="w-36 max-sm:hidden">
        {wide && <wide.WeekdayList date={date} onDateChange={onDateChange} />}
      </div>
      <DatePicker
        hideLabel
        label={t('date')}
        placeholder={t('datePlaceholder')}
        min="1970-01-01"
        max="2999-12-31"
        value={date}
        onValueChange={onDateChange}
      >
        <span
          data-short={short}
          className="max-sm:text-sm max-sm:before:content-[attr(data-short)]"
        >
          <span translate="no" className="max-sm:hidden">
            {formatPlainDate(date)}
          </span>
        </span>
      </DatePicker>
      {document.fullscreenEnabled && (
        <div className="flex min-w-(--so-control-height) max-md:hidden">
          {wide && <wide.FullScreenButton />}
        </div>
      )}
    </>
  );
}
