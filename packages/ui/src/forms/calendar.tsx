import { formatInstant, writesEnglish } from '@app/messages/formats';
import { currentLocale } from '@app/messages/locale';
import { useDirection } from '@radix-ui/react-direction';
import { cx } from 'class-variance-authority';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  DayPicker,
  type ChevronProps,
  type ClassNames,
  type Modifiers,
  type PropsBase,
} from 'react-day-picker';
import { readDay, writeDay } from './calendar-day.ts';
import { t } from './messages.ts';

interface CalendarProps {
  value: string;
  min?: string;
  max?: string;
  onPick: (value: string) => void;
}

const step =
  'ui:grid ui:size-control ui:place-items-center ui:rounded-md ui:text-muted ui:-outline-offset-2 ui:hover:bg-subtle ui:aria-disabled:opacity-40';

const classNames: Partial<ClassNames> = {
  months: 'ui:relative',
  nav: 'ui:absolute ui:top-0 ui:end-0 ui:flex',
  button_previous: step,
  button_next: step,
  month_caption: 'ui:flex ui:h-control ui:items-center ui:ps-2.5 ui:font-semibold',
  month_grid: 'ui:border-collapse',
  weekday: 'ui:h-8 ui:text-center ui:text-xs ui:font-medium ui:text-muted',
  day: 'ui:group/day',
  day_button: cx(
    'ui:block ui:size-control ui:rounded-md ui:tabular-nums ui:outline-offset-0 ui:hover:bg-subtle ui:disabled:opacity-40',
    'ui:group-data-outside/day:text-muted ui:group-data-today/day:font-semibold ui:group-data-today/day:underline ui:group-data-today/day:underline-offset-4',
    'ui:group-data-selected/day:bg-accent-solid! ui:group-data-selected/day:text-on-accent!',
  ),
};

function Chevron({ orientation }: ChevronProps): ReactElement {
  const Icon = orientation === 'left' ? ChevronLeft : ChevronRight;
  return <Icon className="ui:size-4 ui:rtl:-scale-x-100" />;
}

const written = (day: Date, style: Parameters<typeof formatInstant>[1]): string =>
  formatInstant(day.getTime(), style);

function dayLabel(day: Date, { today, selected }: Modifiers): string {
  const state = today ? (selected ? 'both' : 'today') : selected ? 'selected' : 'plain';
  return t('calendar.day', { state, date: written(day, 'fullDay') });
}

/** From Intl and the catalogue, so that a new language needs none of react-day-picker's locales. */
const WORDS: Pick<PropsBase, 'formatters' | 'labels'> = {
  formatters: {
    formatCaption: (month) => written(month, 'longMonthOfYear'),
    formatWeekdayName: (day) => written(day, 'shortWeekday'),
  },
  labels: {
    labelPrevious: () => t('calendar.previous'),
    labelNext: () => t('calendar.next'),
    labelGrid: (month) => written(month, 'longMonthOfYear'),
    labelWeekday: (day) => written(day, 'weekday'),
    labelDayButton: dayLabel,
  },
};

/** The month grid of `DatePicker`, in a module of its own so that it loads only when needed. */
export function Calendar({ value, min, max, onPick }: CalendarProps): ReactElement {
  const direction = useDirection();
  const selected = readDay(value);
  const first = readDay(min);
  const last = readDay(max);
  return (
    <DayPicker
      {...(!writesEnglish() && { ...WORDS, lang: currentLocale().code })}
      dir={direction === 'rtl' ? direction : undefined}
      mode="single"
      required
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- a dialog that opens must take the focus
      autoFocus
      fixedWeeks
      showOutsideDays
      weekStartsOn={0}
      selected={selected}
      defaultMonth={selected}
      startMonth={first}
      endMonth={last}
      disabled={[first ? { before: first } : false, last ? { after: last } : false]}
      onSelect={(day) => onPick(writeDay(day))}
      classNames={classNames}
      components={{ Chevron }}
    />
  );
}
