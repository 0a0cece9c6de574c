import {
  MODES,
  recordOf,
  replayDay,
  type DayRecord,
  type DaySettings,
  type MarkingType,
} from '@app/tracker-kit';
import { ProfitChart } from '@app/tracker-kit/react';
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

function play(date: string, results: MarkingType[]): DayRecord {
  const marks = results.map((marking_type) => ({ marking_type }));
  return recordOf(date, replayDay(PLAN, marks));
}

const DAYS = [
  play('2026-05-07', ['complete', 'complete', 'loss', 'complete']),
  play('2026-05-08', ['loss', 'complete', 'complete']),
  play('2026-05-12', ['complete', 'loss', 'loss', 'loss', 'exit']),
  play('2026-05-14', ['complete', 'complete', 'complete']),
  play('2026-05-18', ['loss', 'loss', 'complete', 'complete']),
];

export default function ProfitChartExample(): ReactElement {
  return <ProfitChart days={DAYS} />;
}
