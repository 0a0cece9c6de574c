import { Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement } from 'react';
import { statisticsOf, type DayRecord, type Statistics } from '../../statistics.ts';
import { Figure, NO_FIGURE, percent, Result } from '../figures.tsx';
import { t } from './messages.ts';

type Row = Statistics & { name: string };

interface BreakdownTableProps {
  label: string;
  /** What the rows are, as the heading of their column. */
  heading: string;
  rows: readonly Row[];
}

/** The days that an import made had no mode or method of the trader's, so they share a row. */
export function importedRows(days: readonly DayRecord[]): Row[] {
  const imported = days.filter((day) => day.imported);
  return imported.length > 0 ? [{ ...statisticsOf(imported), name: t('imported') }] : [];
}

const DETAILS = [
  ['days', (row) => <Figure>{row.days}</Figure>],
  ['trades', (row) => <Figure>{row.trades}</Figure>],
  ['winRate', (row) => <Figure>{percent(row.win_percent)}</Figure>],
  ['breakEven', (row) => <Figure>{percent(row.break_even_percent)}</Figure>],
  ['losingRun', (row) => <Figure>{row.longest_losing_run}</Figure>],
  ['worstDay', ({ worst_day: day }) => (day ? <Result amount={day.profit} /> : NO_FIGURE)],
  ['breaches', (row) => <Figure>{row.breaches}</Figure>],
] as const satisfies [string, (row: Statistics) => ReactElement | string][];

/** Statistics of groups of days: a table, or one card a group where nine columns do not fit. */
export function BreakdownTable({ label, heading, rows }: BreakdownTableProps): ReactElement {
  return (
    <div className="tk:@container">
      <Table label={label} className="tk:@max-xl:hidden">
        <TableHeader>
          <TableRow>
            <TableHead>{heading}</TableHead>
            <TableHead numeric>{t('netProfit')}</TableHead>
            {DETAILS.map(([key]) => (
              <TableHead key={key} numeric>
                {t(key)}
              </TableHead>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody>
          {rows.map((row) => (
            <TableRow key={row.name}>
              <TableHead scope="row" className="tk:w-44">
                {row.name}
              </TableHead>
              <TableCell numeric>
                <Result amount={row.net_profit} />
              </TableCell>
              {DETAILS.map(([key, figureOf]) => (
                <TableCell key={key} numeric>
                  {figureOf(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <ul aria-label={label} className="tk:text-sm tk:*:not-last:border-b tk:@xl:hidden">
        {rows.map((row) => (
          <li key={row.name} className="tk:flex tk:flex-col tk:gap-3 tk:p-4">
            <p className="tk:flex tk:flex-wrap tk:justify-between tk:gap-x-3 tk:font-semibold">
              <span>{row.name}</span> <Result amount={row.net_profit} />
            </p>
            <dl className="tk:grid tk:grid-cols-[repeat(auto-fill,minmax(min(7.5rem,100%),1fr))] tk:gap-x-4 tk:gap-y-2 tk:wrap-anywhere">
              {DETAILS.map(([key, figureOf]) => (
                <div key={key}>
                  <dt className="tk:text-xs tk:text-muted">{t(key)}</dt>
                  <dd className="tk:m-0">{figureOf(row)}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </div>
  );
}
