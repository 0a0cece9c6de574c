import {
  addDays,
  figuresOf,
  MODES,
  Reviewer,
  type AnyMark,
  type DaySettings,
} from '@app/tracker-kit';
import { ResultBreakdown } from '@app/tracker-kit/react';
import type { ReactElement } from 'react';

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

// The same trades on twenty days, so that each asset has enough for a verdict.
const reviewer = new Reviewer('America/Sao_Paulo');
for (let offset = 0; offset < 20; offset += 1) {
  const date = addDays('2026-05-01', offset);
  const marks = MARKS.map((mark) => ({ ...mark, at: mark.at?.replace('2026-05-18', date) }));
  reviewer.add(date, figuresOf({ ...PLAN, marks }));
}
const REVIEW = reviewer.review();

export default function ResultBreakdownExample(): ReactElement {
  return (
    <ResultBreakdown
      by={REVIEW.by}
      hrefOf={(filter) => `#trades-${Object.values(filter).join()}`}
    />
  );
}
