import { addDays, formatDate, isDate, type DateRange } from '@app/tracker-kit';
import { Chip, ChipGroup, DatePicker } from '@app/ui';
import type { ReactElement, ReactNode } from 'react';
import { AccountSwitcher } from '../../offline/account-switcher.tsx';
import { useToday } from '../../routing/use-date-param.ts';
import { useQuery } from '../../routing/use-query.ts';
import { t } from './messages.ts';

const SPANS = [7, 30, 90];
/** No site had signals before this. */
const EARLIEST = '2020-01-01';

/** The period in the address, else the last 30 days. */
export function useSpan(): [DateRange, (span: DateRange) => void] {
  const [params, change] = useQuery();
  const today = useToday();
  const given = (name: string): string | undefined =>
    [params.get(name) ?? ''].find((date) => isDate(date) && date >= EARLIEST && date <= today);
  const to = given('to') ?? today;
  const from = given('from') ?? addDays(to, -29);
  return [{ from: from < to ? from : to, to }, (span) => change({ ...span })];
}

/** The account and the period that a view is of. `children` are its further choices. */
export function SpanPicker({ children }: { children?: ReactNode }): ReactElement {
  const [{ from, to }, setSpan] = useSpan();
  const today = useToday();
  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-3">
      <div className="grid grow grid-cols-2 gap-2 sm:max-w-sm">
        <DatePicker
          label={t('from')}
          value={from}
          min={EARLIEST}
          max={to}
          onValueChange={(date) => setSpan({ from: date, to })}
        >
          {formatDate(from)}
        </DatePicker>
        <DatePicker
          label={t('to')}
          value={to}
          min={from}
          max={today}
          onValueChange={(date) => setSpan({ from, to: date })}
        >
          {formatDate(to)}
        </DatePicker>
      </div>
      <ChipGroup label={t('spans')}>
        {SPANS.map((count) => {
          const first = addDays(today, 1 - count);
          return (
            <Chip
              key={count}
              pressed={from === first && to === today}
              onPressedChange={() => setSpan({ from: first, to: today })}
            >
              {t('lastDays', { count })}
            </Chip>
          );
        })}
      </ChipGroup>
      <AccountSwitcher className="sm:ms-auto" />
      {children}
    </div>
  );
}
