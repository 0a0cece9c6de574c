import type { MonthNumbers } from '@app/api/contract';
import { formatInstant } from '@app/messages/formats';
import type { ChartColumn } from '@app/ui';
import { t } from './messages.ts';

type Figure = Pick<ChartColumn, 'values' | 'text' | 'detail'>;

/** @param measures `span` is what happened in a month, and `end` how things stood when it ended. */
export function monthColumns(
  months: MonthNumbers[],
  measures: 'span' | 'end',
  figureOf: (month: MonthNumbers) => Figure,
): ChartColumn[] {
  return months.map((numbers, index) => {
    const month = formatInstant(numbers.month, 'monthOfYear', 'UTC');
    const [past, present] =
      measures === 'span' ? [month, t('soFar', { month })] : [t('endOf', { month }), t('now')];
    return {
      label: index === months.length - 1 ? present : past,
      shortLabel: formatInstant(
        numbers.month,
        months.length > 12 ? 'shortMonthOfYear' : 'shortMonth',
        'UTC',
      ),
      ...figureOf(numbers),
    };
  });
}
