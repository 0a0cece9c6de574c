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
import { useControllableState } from '@radix-ui/react-use-controllable-state';
import { ChartLine, Table2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../dates.ts';
import { profitCurve, type CurvePoint, type DayRecord } from '../../statistics.ts';
import { Money, Result } from '../figures.tsx';
import { t } from './messages.ts';
import { ProfitPlot } from './profit-plot.tsx';

export interface ProfitChartProps {
  days: readonly DayRecord[];
  /** Whether it is a table, when the caller holds that state. */
  asTable?: boolean;
  /** Whether it starts as a table, when it holds its own state. */
  defaultAsTable?: boolean;
  onAsTableChange?: (asTable: boolean) => void;
  className?: string;
}

function CurveTable({ curve }: { curve: readonly CurvePoint[] }): ReactElement {
  return (
    <Table label={t('curve.byDay')} className="tk:max-h-76 tk:rounded-md tk:border">
      <TableHeader className="tk:sticky tk:top-0">
        <TableRow>
          <TableHead>{t('day')}</TableHead>
          <TableHead numeric>{t('result')}</TableHead>
          <TableHead numeric>{t('cumulative')}</TableHead>
          <TableHead numeric>{t('drawdown')}</TableHead>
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
            <TableCell numeric>
              <Money amount={point.drawdown} />
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}

/** Cumulative profit with its drawdown. It follows the pointer and the arrow keys, and turns into a table. */
export function ProfitChart({ days, className, ...props }: ProfitChartProps): ReactElement {
  const [asTable, setAsTable] = useControllableState({
    prop: props.asTable,
    defaultProp: props.defaultAsTable ?? false,
    onChange: props.onAsTableChange,
    caller: 'ProfitChart',
  });
  const curve = profitCurve(days);
  const View = asTable ? CurveTable : ProfitPlot;
  return (
    <Card
      title={t('curve')}
      description={t('curve.about')}
      className={className}
      actions={
        curve.length > 0 && (
          <Button variant="secondary" size="sm" onClick={() => setAsTable(!asTable)}>
            {asTable ? <ChartLine /> : <Table2 />}
            {t(asTable ? 'showChart' : 'showTable')}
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
          title={t('curve.empty')}
          description={t('curve.emptyWhy')}
        />
      )}
    </Card>
  );
}
