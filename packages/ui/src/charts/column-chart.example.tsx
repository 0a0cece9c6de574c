import { ColumnChart, type ChartColumn } from '@app/ui';
import type { ReactElement } from 'react';

const MONTHS: ChartColumn[] = [
  { label: 'February 2026', shortLabel: 'Feb', values: [900, 400], text: '$1,300.00' },
  { label: 'March 2026', shortLabel: 'Mar', values: [700, 1100], text: '$1,800.00' },
  { label: 'April 2026', shortLabel: 'Apr', values: [600, 1500], text: '$2,100.00' },
  { label: 'May 2026', shortLabel: 'May', values: [850, 1900], text: '$2,750.00' },
];

export default function ColumnChartExample(): ReactElement {
  return (
    <ColumnChart
      label="Revenue by month"
      columns={MONTHS}
      series={['New', 'Renewals']}
      formatTick={(value) => `$${value.toLocaleString('en-US')}`}
    />
  );
}
