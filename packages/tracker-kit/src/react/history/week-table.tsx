import { Stat, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { datesIn, formatDate, periodRange, weekdayOf } from '../../dates.ts';
import type { Day } from '../../day.ts';
import { sumAmounts } from '../../money.ts';
import { useMoney } from '../currency.tsx';
import { Figure, Money, NO_FIGURE, Result, toneOf } from '../figures.tsx';
import { t } from './messages.ts';

export type WeekTableDay = Pick<Day, 'profit' | 'current_balance' | 'session_statuses'> & {
  date: string;
};

export interface WeekTableProps {
  /** Any date in the week. */
  date: string;
  /** The days of that week that have a plan. */
  days: readonly WeekTableDay[];
}

const countOf = (days: readonly WeekTableDay[], status: string): number =>
  days.flatMap((day) => day.session_statuses).filter((each) => each === status).length;

const sessionsOf = (days: readonly WeekTableDay[]): string =>
  t('week.sessions', { completed: countOf(days, 'completed'), exited: countOf(days, 'exited') });

function DayRow({ date, day }: { date: string; day: WeekTableDay | undefined }): ReactElement {
  return (
    <li className="tk:grid tk:grid-cols-[1fr_auto] tk:gap-x-3 tk:border-t tk:py-2.5 tk:*:even:text-end">
      <span>
        <span className="tk:font-medium">{t('weekday', { day: weekdayOf(date) })}</span>{' '}
        <span className="tk:text-muted">{formatDate(date, { year: false })}</span>
      </span>
      {day ? (
        <>
          <Result amount={day.profit} />
          <span className="tk:text-xs tk:text-muted">{sessionsOf([day])}</span>
          <span className="tk:text-xs tk:text-muted">
            <span>{t('balance')}</span> <Money amount={day.current_balance} />
          </span>
        </>
      ) : (
        <span className="tk:text-muted">{t('week.noPlan')}</span>
      )}
    </li>
  );
}

/** A week's days, Monday to Saturday, after Sunday when that has a plan. On a phone it is a list. */
export function WeekTable({ date, days }: WeekTableProps): ReactElement {
  const columns = datesIn(periodRange('Week', date))
    .map((each) => ({ date: each, day: days.find((day) => day.date === each) }))
    .filter((column) => column.day ?? weekdayOf(column.date) !== 'Sunday');

  const row = (
    label: string,
    cell: (day: WeekTableDay) => ReactNode,
    total: ReactNode,
  ): ReactElement => (
    <TableRow>
      <TableHead scope="row" className="tk:sticky tk:start-0 tk:bg-raised">
        {label}
      </TableHead>
      {columns.map((column) => (
        <TableCell key={column.date} numeric className={column.day ? undefined : 'tk:text-muted'}>
          {column.day ? cell(column.day) : <Figure>{NO_FIGURE}</Figure>}
        </TableCell>
      ))}
      <TableCell numeric className="tk:bg-surface tk:font-semibold">
        {total}
      </TableCell>
    </TableRow>
  );

  const money = useMoney();
  const profit = sumAmounts(days.map((day) => day.profit));
  return (
    <div className="tk:@container">
      <div className="tk:flex tk:flex-col tk:gap-3 tk:@xl:hidden">
        <Stat
          label={t('week.profit')}
          tone={toneOf(profit)}
          value={money(profit, { signed: true })}
          hint={sessionsOf(days)}
        />
        <ul aria-label={t('week')} className="tk:text-sm">
          {columns.map((column) => (
            <DayRow key={column.date} {...column} />
          ))}
        </ul>
      </div>
      <Table label={t('week')} className="tk:rounded-md tk:border tk:@max-xl:hidden">
        <TableHeader>
          <TableRow>
            <TableHead className="tk:sticky tk:start-0 tk:bg-surface">{t('day')}</TableHead>
            {columns.map((column) => (
              <TableHead key={column.date} numeric>
                <span className="tk:block tk:text-text">
                  {t('weekday', { day: weekdayOf(column.date) })}
                </span>{' '}
                <span>{formatDate(column.date, { year: false })}</span>
              </TableHead>
            ))}
            <TableHead numeric className="tk:text-text">
              {t('total')}
            </TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {row(
            t('profit'),
            (day) => (
              <Result amount={day.profit} />
            ),
            <Result amount={profit} />,
          )}
          {row(
            t('balance'),
            (day) => (
              <Money amount={day.current_balance} />
            ),
            null,
          )}
          {row(t('completed'), (day) => countOf([day], 'completed'), countOf(days, 'completed'))}
          {row(t('exited'), (day) => countOf([day], 'exited'), countOf(days, 'exited'))}
        </TableBody>
      </Table>
    </div>
  );
}
