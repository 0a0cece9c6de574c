import {
  Button,
  Card,
  EmptyState,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableHeader,
  TableRow,
} from '@app/ui';
import { ChartLine, Table2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { formatAmount } from '../../money.ts';
import { profitCurve, type CurvePoint, type DayRecord } from '../../statistics.ts';
import { Result } from '../figures.tsx';
import { ProfitPlot } from './profit-plot.tsx';

export interface ProfitChartProps {
  days: readonly DayRecord[];
  className?: string;
}

function CurveTable({ curve }: { curve: readonly CurvePoint[] }): ReactElement {
  return (
    <Table label="Cumulative profit by day" className="tk:max-h-76 tk:rounded-md tk:border">
      <TableHeader className="tk:sticky tk:top-0">
        <TableRow>
          <TableHead>Day</TableHead>
          <TableHead numeric>Result</TableHead>
          <TableHead numeric>Cumulative</TableHead>
          <TableHead numeric>Drawdown</TableHead>
        </TableRow>
      </TableHeader>
      <TableBody>
        {curve.map((point) => (
          <TableRow key={point.date}>
            <TableHead scope="row">{formatDate(point.date)}</TableHead>
            <TableCell numeric>
              <Result amount={point.profit} />
            </TableCell>
            <TableCell numeric>
              <Result amount={point.cumulative} />
            </TableCell>
            <TableCell numeric>{formatAmount(point.drawdown)}</TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

/** Cumulative profit with its drawdown. It follows the pointer and the arrow keys, and turns into a table. */
export function ProfitChart({ days, className }: ProfitChartProps): ReactElement {
  const [asTable, setAsTable] = useState(false);
  const curve = profitCurve(days);
  const View = asTable ? CurveTable : ProfitPlot;
  return (
    <Card
      title="Cumulative profit"
      description="Trading results only. A changed opening balance is not profit."
      className={className}
      actions={
        curve.length > 0 && (
          <Button variant="secondary" size="sm" onClick={() => setAsTable(!asTable)}>
            {asTable ? <ChartLine /> : <Table2 />}
            {asTable ? 'Show chart' : 'Show table'}
          </Button>
        )
      }
    >
      {curve.length > 0 ? (
        <View curve={curve} />
      ) : (
        <EmptyState
          className="tk:h-full"
          icon={<ChartLine />}
          title="No days in this period"
          description="The curve starts with the first day you plan."
        />
      )}
    </Card>
  );
}
