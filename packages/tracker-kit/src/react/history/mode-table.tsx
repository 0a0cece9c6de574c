import { Card } from '@app/ui';
import type { ReactElement } from 'react';
import { statisticsByMode, type DayRecord } from '../../statistics.ts';
import { modeName } from '../plan/mode-name.ts';
import { BreakdownTable, importedRows } from './breakdown-table.tsx';
import { t } from './messages.ts';

export interface ModeTableProps {
  days: readonly DayRecord[];
  className?: string;
}

/** The statistics of each mode that was used. With no days it draws nothing. */
export function ModeTable({ days, className }: ModeTableProps): ReactElement | null {
  if (days.length === 0) return null;
  const rows = statisticsByMode(days).map((row) => ({ ...row, name: modeName(row.mode) }));
  return (
    <Card flush title={t('mode.title')} className={className}>
      <BreakdownTable
        label={t('mode.table')}
        heading={t('mode.column')}
        rows={[...rows, ...importedRows(days)]}
      />
    </Card>
  );
}
