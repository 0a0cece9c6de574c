import { Stat, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { datesIn, formatDate, periodRange, weekdayOf } from '../../dates.ts';
import type { Day } from '../../day.ts';
import { formatAmount, sumAmounts } from '../../money.ts';
import { NO_FIGURE, Result, signed, toneOf } from '../figures.tsx';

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

/** A week's days as columns, Monday to Saturday, after Sunday when that has a plan. */
export function WeekTable({ date, days }: WeekTableProps): ReactElement {
  const columns = datesIn(periodRange('Week', date))
    .map((each) => ({ date: each, day: days.find((day) => day.date === each) }))
    .filter((column, index) => index > 0 || column.day);

  const row = (
    label: string,
    cell: (day: WeekTableDay) => ReactNode,
    total: ReactNode,
  ): ReactElement => (
    <TableRow>
      <TableHead scope="row" className="tk:sticky tk:left-0 tk:bg-raised">
        {label}
      </TableHead>
      {columns.map((column) => (
        <TableCell key={column.date} numeric className={column.day ? undefined : 'tk:text-muted'}>
          {column.day ? cell(column.day) : NO_FIGURE}
        </TableCell>
      ))}
      <TableCell numeric className="tk:bg-surface tk:font-semibold">
        {total}
      </TableCell>
    </TableRow>
  );

  const profit = sumAmounts(days.map((day) => day.profit));
  return (
    <>
      {/* On a phone the Total column is a long swipe away. */}
      <Stat
        className="tk:mb-4 tk:md:hidden"
        label="Profit of the week"
        tone={toneOf(profit)}
        value={signed(profit)}
      />
      <Table label="Days of the week" className="tk:rounded-md tk:border">
        <TableHeader>
          <TableRow>
            <TableHead className="tk:sticky tk:left-0 tk:bg-surface">Day</TableHead>
            {columns.map((column) => (
              <TableHead key={column.date} numeric>
                <span className="tk:block tk:text-text">{weekdayOf(column.date)}</span>{' '}
                {formatDate(column.date, { year: false })}
              </TableHead>
            ))}
            <TableHead numeric className="tk:text-text">
              Total
            </TableHead>
          </TableRow>
        </TableHeader>
        <TableBody>
          {row(
            'Profit',
            (day) => (
              <Result amount={day.profit} />
            ),
            <Result amount={profit} />,
          )}
          {row('Balance', (day) => formatAmount(day.current_balance), null)}
          {row('Completed', (day) => countOf([day], 'completed'), countOf(days, 'completed'))}
          {row('Exited', (day) => countOf([day], 'exited'), countOf(days, 'exited'))}
        </TableBody>
      </Table>
    </>
  );
}
