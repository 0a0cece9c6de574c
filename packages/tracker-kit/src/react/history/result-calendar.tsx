import type { LinkComponent } from '@app/ui';
import { cva, cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import {
  datesIn,
  formatDate,
  formatPeriod,
  periodRange,
  weekdayOf,
  WEEKDAYS,
  type DateRange,
  type Period,
} from '../../dates.ts';
import { sumAmounts } from '../../money.ts';
import type { DayRecord } from '../../statistics.ts';
import { useMoney } from '../currency.tsx';
import { Figure, Result, toneOf } from '../figures.tsx';
import { CalendarAmount } from './calendar-amount.tsx';
import { t } from './messages.ts';

export interface ResultCalendarProps {
  /** A week is one row, a month one grid, and a year twelve small ones. */
  period: Period;
  /** Any date in that period. */
  date: string;
  /** The recorded days in it. */
  days: readonly Pick<DayRecord, 'date' | 'profit'>[];
  /** The dates that have a note, which get a dot. */
  noted?: readonly string[];
  /** Today's date, which is ringed. */
  today?: string;
  /** Where a day leads. */
  hrefOf: (date: string) => string;
  /** Draws each link, so that any router can. A plain `<a>` by default. */
  linkComponent?: LinkComponent;
}

const cell = cva(
  'tk:relative tk:flex tk:h-full tk:min-h-11 tk:flex-col tk:items-center tk:justify-center tk:rounded-sm tk:border tk:text-xs tk:tabular-nums tk:transition-colors tk:aria-[current]:border-accent',
  {
    variants: {
      tone: {
        gain: 'tk:border-transparent tk:bg-gain-soft tk:text-gain tk:hover:border-gain',
        loss: 'tk:border-transparent tk:bg-loss-soft tk:text-loss tk:hover:border-loss',
        neutral: 'tk:border-transparent tk:bg-subtle tk:text-text tk:hover:border-control',
        empty: 'tk:border-transparent tk:text-muted tk:[&[href]]:hover:border-control',
      },
      small: {
        true: 'tk:md:min-h-9 tk:md:leading-3.5',
        false:
          'tk:@lg:min-h-16 tk:@lg:items-stretch tk:@lg:justify-between tk:@lg:rounded-md tk:@lg:p-2',
      },
    },
    compoundVariants: [{ tone: 'empty', small: false, className: 'tk:@lg:bg-surface' }],
  },
);

interface GridProps extends ResultCalendarProps {
  range: DateRange;
  small: boolean;
}

function Grid(props: GridProps): ReactElement {
  const { range, small, days, noted, today, hrefOf, linkComponent } = props;
  const Anchor = linkComponent ?? 'a';
  const money = useMoney();
  const profits = new Map(days.map((day) => [day.date, day.profit]));
  const firstColumn = WEEKDAYS.indexOf(weekdayOf(range.from)) + 1;

  function dayCell(date: string): ReactElement {
    const profit = profits.get(date);
    const tone = profit === undefined ? 'empty' : toneOf(profit);
    const number = Number(date.slice(8));
    const hasNote = noted?.includes(date);
    const look = {
      'aria-current': date === today ? ('date' as const) : undefined,
      className: cell({ tone, small }),
    };
    // A year's empty days are not links: the keyboard would have hundreds to pass.
    if (small && profit === undefined && !hasNote) return <span {...look}>{number}</span>;
    const named = { weekday: t('weekday', { day: weekdayOf(date) }), date: formatDate(date) };
    const name =
      profit === undefined
        ? t(hasNote ? 'calendar.noPlanNoted' : 'calendar.noPlan', named)
        : t(hasNote ? 'calendar.dayNoted' : 'calendar.day', {
            ...named,
            result: money(profit, { signed: true }),
          });
    return (
      <Anchor href={hrefOf(date)} aria-label={name} title={name} {...look}>
        <Figure>{number}</Figure>
        {profit !== undefined && <CalendarAmount amount={profit} small={small} />}
        {hasNote && (
          <span className="tk:absolute tk:end-0.5 tk:top-0.5 tk:size-1.5 tk:rounded-full tk:bg-accent tk:@lg:end-2 tk:@lg:top-3" />
        )}
      </Anchor>
    );
  }

  return (
    <div className="tk:@container">
      <div
        aria-hidden
        className="tk:mb-1.5 tk:grid tk:grid-cols-7 tk:text-center tk:text-xs tk:text-muted"
      >
        {WEEKDAYS.map((weekday) => (
          <span key={weekday}>
            {t(small ? 'weekday.narrow' : 'weekday.short', { day: weekday })}
          </span>
        ))}
      </div>
      <ol className={cx('tk:grid tk:grid-cols-7 tk:gap-0.5', !small && 'tk:@lg:gap-1')}>
        {datesIn(range).map((date, index) => (
          <li
            key={date}
            className="tk:min-w-0"
            style={index === 0 ? { gridColumnStart: firstColumn } : undefined}
          >
            {dayCell(date)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** Days coloured and signed by their result, each a link. Weeks start on Sunday. */
export function ResultCalendar(props: ResultCalendarProps): ReactElement {
  const range = periodRange(props.period, props.date);
  if (props.period !== 'Year') return <Grid {...props} range={range} small={false} />;

  const months = datesIn(range).filter((date) => date.endsWith('-01'));
  return (
    <div className="tk:grid tk:grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] tk:gap-4 tk:sm:gap-6">
      {months.map((first) => {
        const isInMonth = (date: string): boolean => date.startsWith(first.slice(0, 8));
        const days = props.days.filter((day) => isInMonth(day.date));
        const isEmpty = days.length === 0 && !props.noted?.some(isInMonth);
        return (
          <div key={first} className="tk:flex tk:flex-col tk:gap-2">
            <h3 className="tk:flex tk:justify-between tk:text-sm tk:font-medium tk:text-text">
              <span>{formatPeriod('Month', first)}</span>{' '}
              {days.length > 0 ? (
                <Result amount={sumAmounts(days.map((day) => day.profit))} />
              ) : (
                <span className="tk:font-normal tk:text-muted">{t('calendar.noDays')}</span>
              )}
            </h3>
            {/* A phone shows one month a row, so empty ones shrink to their heading. */}
            <div className={isEmpty ? 'tk:max-sm:hidden' : undefined}>
              <Grid {...props} days={days} range={periodRange('Month', first)} small />
            </div>
          </div>
        );
      })}
    </div>
  );
}
