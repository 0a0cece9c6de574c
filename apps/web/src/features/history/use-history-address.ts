import {
  DIMENSIONS,
  PERIODS,
  TRADE_FILTERS,
  type Period,
  type TradeFilter,
} from '@app/tracker-kit';
import { useEffect } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import { dateAsked } from '../../routing/day-address.ts';
import { useDateParam } from '../../routing/use-date-param.ts';
import { queryNow, useQuery } from '../../routing/use-query.ts';

export const VIEWS = ['overview', 'trades', 'notes'] as const;

/** What History shows. It is all in the address, so that Back and a reload keep it. */
interface Shown {
  period: Period;
  date: string;
  view: (typeof VIEWS)[number];
  by: (typeof DIMENSIONS)[number];
  filter: TradeFilter;
  search: string;
}

export interface HistoryAddress extends Shown {
  hrefWith: (changes: Partial<Shown>) => string;
  show: (changes: Partial<Shown>) => void;
}

export function useHistoryAddress(): HistoryAddress {
  const [params, change] = useQuery();
  const [date] = useDateParam();
  // A link from far down the overview opens another view, which starts at its top.
  const isByLink = useNavigationType() === NavigationType.Push;
  useEffect(() => {
    if (isByLink) window.scrollTo(0, 0);
  }, [isByLink, params]);

  const chosen = <Value extends string>(
    name: string,
    values: readonly Value[],
  ): Value | undefined => values.find((value) => value === params.get(name));
  const shown: Shown = {
    date,
    period: chosen('period', PERIODS) ?? 'Month',
    view: chosen('view', VIEWS) ?? 'overview',
    by: chosen('by', DIMENSIONS) ?? 'asset',
    search: params.get('search') ?? '',
    filter: Object.fromEntries(TRADE_FILTERS.map((name) => [name, params.get(name) || undefined])),
  };

  function paramsWith(changes: Partial<Shown>): URLSearchParams {
    const { filter, ...rest } = { ...shown, ...changes };
    const given = Object.entries({ ...rest, ...filter });
    return new URLSearchParams(given.flatMap(([name, value]) => (value ? [[name, value]] : [])));
  }
  function changedIn(filter: TradeFilter): TradeFilter {
    const names = TRADE_FILTERS.filter((name) => filter[name] !== shown.filter[name]);
    return Object.fromEntries(names.map((name) => [name, filter[name]]));
  }
  return {
    ...shown,
    hrefWith: (changes) => `?${paramsWith(changes).toString()}`,
    show: ({ filter, ...changes }) =>
      change({
        // Written down at the first change, or the next one after midnight would move the period.
        date: dateAsked(queryNow()) ?? date,
        ...changes,
        ...(filter && changedIn(filter)),
      }),
  };
}
