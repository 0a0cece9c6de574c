import { Card } from '@app/ui';
import type { ReactElement } from 'react';
import { statisticsOf, type DayRecord } from '../../statistics.ts';
import { choiceOf, METHOD_CHOICES } from '../plan/method-choice.ts';
import { methodName } from '../plan/method-name.ts';
import { BreakdownTable, importedRows } from './breakdown-table.tsx';
import { t } from './messages.ts';

export interface MethodTableProps {
  days: readonly DayRecord[];
  className?: string;
}

/** The statistics of each staking method that was used. With no days it draws nothing. */
export function MethodTable({ days, className }: MethodTableProps): ReactElement | null {
  if (days.length === 0) return null;
  const rows = METHOD_CHOICES.flatMap((choice) => {
    const own = days.filter((day) => !day.imported && choiceOf(day) === choice);
    return own[0] ? [{ ...statisticsOf(own), name: methodName(own[0]) }] : [];
  });
  return (
    <Card flush title={t('method.title')} description={t('method.about')} className={className}>
      <BreakdownTable
        label={t('method.table')}
        heading={t('method.column')}
        rows={[...rows, ...importedRows(days)]}
      />
    </Card>
  );
}
