import {
  figuresOf,
  listedTrade,
  MODES,
  pinMarks,
  reviewedTrades,
  Reviewer,
  sumAmounts,
  tradeMatcher,
  type AnyMark,
  type DaySettings,
  type TradeFilter,
} from '@app/tracker-kit';
import { TradeList } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

const PLAN: DaySettings = {
  mode: 'MODERATE',
  ...MODES.MODERATE,
  init_balance: '1000.00',
  target_type: '$',
  target: '50.00',
  broker_percent: '80.00',
  m_multiplier: '2.25',
  stop_loss: '150.00',
};

const MARKS: AnyMark[] = [
  { marking_type: 'complete', asset: 'EUR/USD', direction: 'up', at: '2026-05-18T14:00:00Z' },
  { marking_type: 'loss', asset: 'GBP/JPY', direction: 'down', at: '2026-05-18T14:05:00Z' },
  { marking_type: 'loss', asset: 'GBP/JPY', stake: '40.00', at: '2026-05-18T14:10:00Z' },
  { marking_type: 'complete', asset: 'EUR/USD', direction: 'up', at: '2026-05-18T15:00:00Z' },
];

const DATE = '2026-05-18';
const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;
const DAY = { ...PLAN, marks: pinMarks(PLAN, MARKS) };

const reviewer = new Reviewer(ZONE);
reviewer.add(DATE, figuresOf(DAY));
const REVIEW = reviewer.review();

export default function TradeListExample(): ReactElement {
  const [filter, setFilter] = useState<TradeFilter>({});

  const matches = tradeMatcher(filter, ZONE);
  const trades = reviewedTrades(DAY)
    .filter((trade) => matches(DATE, trade))
    .map((trade) => listedTrade(DATE, trade))
    .reverse();
  const total = {
    trades: trades.length,
    ties: trades.filter(({ outcome }) => outcome === 'tie').length,
    result: sumAmounts(trades.map(({ result }) => result)),
  };

  return (
    <TradeList
      review={REVIEW}
      trades={trades}
      total={total}
      filter={filter}
      onFilterChange={setFilter}
      hrefOf={(date) => `#${date}`}
    />
  );
}
