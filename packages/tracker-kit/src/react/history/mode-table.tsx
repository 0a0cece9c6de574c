import { Card, Table, TableBody, TableCell, TableHead, TableHeader, TableRow } from '@app/ui';
import type { ReactElement } from 'react';
import { statisticsByMode, type DayRecord } from '../../statistics.ts';
import { percent, Result } from '../figures.tsx';

export interface ModeTableProps {
  days: readonly DayRecord[];
  className?: string;
}

const COLUMNS = [
  'Net profit',
  'Days',
  'Trades',
  'Win rate',
  'Break-even',
  'Longest losing run',
  'Worst day',
  'Breaches',
];

/** The statistics of each mode that was used. With no days it draws nothing. */
export function ModeTable({ days, className }: ModeTableProps): ReactElement | null {
  if (days.length === 0) return null;
  return (
    <Card flush title="By mode" className={className}>
      <Table label="Statistics by mode">
        <TableHeader>
          <TableRow>
            <TableHead>Mode</TableHead>
            {COLUMNS.map((column) => (
              <TableHead key={column} numeric>
                {column}
              </TableHead>
            ))}
          </TableRow>
        </TableHeader>
        <TableBody>
          {statisticsByMode(days).map((mode) => (
            <TableRow key={mode.mode}>
              <TableHead scope="row">{mode.mode}</TableHead>
              <TableCell numeric>
                <Result amount={mode.net_profit} />
              </TableCell>
              <TableCell numeric>{mode.days}</TableCell>
              <TableCell numeric>{mode.trades}</TableCell>
              <TableCell numeric>{percent(mode.win_percent)}</TableCell>
              <TableCell numeric>{percent(mode.break_even_percent)}</TableCell>
              <TableCell numeric>{mode.longest_losing_run}</TableCell>
              <TableCell numeric>
                {mode.worst_day && <Result amount={mode.worst_day.profit} />}
              </TableCell>
              <TableCell numeric>{mode.breaches}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
