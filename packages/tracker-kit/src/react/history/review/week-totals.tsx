import { Card, Stat } from '@app/ui';
import { cx } from 'class-variance-authority';
import type { ReactElement } from 'react';
import { formatDate, type DateRange } from '../../../dates.ts';
import { extremeOf } from '../../../review/extreme.ts';
import { weekTotals, type WeekTotal } from '../../../review/weeks.ts';
import type { DayRecord } from '../../../statistics.ts';
import { useMoney } from '../../currency.tsx';
import { Result, toneOf } from '../../figures.tsx';
import { t } from './messages.ts';
import { RowLink, type Linked } from './row-link.tsx';

export interface WeekTotalsProps extends Linked<string> {
  days: readonly DayRecord[];
  /** The month or year. A week that reaches past it is cut to it. */
  range: DateRange;
  className?: string;
}

function nameOf({ from, to }: DateRange): string {
  const [first, last] = [formatDate(from, { year: false }), formatDate(to, { year: false })];
  return from === to ? first : t('weeks.span', { from: first, to: last });
}

const sizeOf = ({ profit }: WeekTotal): number => Math.abs(Number(profit));

/** Each week's result as a bar, under the best and the worst. With no trades it draws nothing. */
export function WeekTotals({
  days,
  range,
  hrefOf,
  linkComponent,
  className,
}: WeekTotalsProps): ReactElement | null {
  const money = useMoney();
  const weeks = weekTotals(days, range);
  const [best, worst] = [extremeOf(weeks, 1), extremeOf(weeks, -1)];
  if (!best || !worst) return null;
  const largest = Math.max(...weeks.map(sizeOf), 0.01);

  const record = (label: string, week: WeekTotal): ReactElement => (
    <Stat
      label={label}
      tone={toneOf(week.profit)}
      value={money(week.profit, { signed: true })}
      hint={nameOf(week)}
      className="tk:grow tk:basis-2/5 tk:min-w-fit"
    />
  );
  return (
    <Card flush title={t('weeks')} className={className}>
      {weeks.length > 1 && (
        <div className="tk:flex tk:flex-wrap tk:gap-4 tk:border-b tk:p-4 tk:sm:px-5">
          {record(t('weeks.best'), best)}
          {record(t('weeks.worst'), worst)}
        </div>
      )}
      <ol className="tk:grid tk:max-h-73 tk:grid-cols-[auto_minmax(0,1fr)_auto] tk:overflow-y-auto tk:*:col-span-full tk:*:grid tk:*:grid-cols-subgrid">
        {weeks.map((week) => (
          <RowLink
            key={week.from}
            href={hrefOf(week.from)}
            linkComponent={linkComponent}
            className="tk:col-span-full tk:grid tk:grid-cols-subgrid tk:items-center tk:gap-x-3"
          >
            <span className="tk:tabular-nums">{nameOf(week)}</span>{' '}
            <span aria-hidden className="tk:relative tk:h-4">
              <span className="tk:absolute tk:inset-y-0 tk:start-1/2 tk:w-px tk:bg-border-strong" />
              <span
                style={{ width: `${(50 * sizeOf(week)) / largest}%` }}
                className={cx(
                  'tk:absolute tk:inset-y-1',
                  toneOf(week.profit) === 'loss'
                    ? 'tk:end-1/2 tk:rounded-s-sm tk:bg-loss'
                    : 'tk:start-1/2 tk:rounded-e-sm tk:bg-gain',
                )}
              />
            </span>
            <Result amount={week.profit} className="tk:text-end tk:whitespace-nowrap" />
          </RowLink>
        ))}
      </ol>
    </Card>
  );
}
