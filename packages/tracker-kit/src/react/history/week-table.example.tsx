import { MODES, replayDay, type DaySettings } from '@app/tracker-kit';
import { WeekTable } from '@app/tracker-kit/react';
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

const monday = replayDay(PLAN, [{ marking_type: 'complete' }, { marking_type: 'complete' }]);
const tuesday = replayDay({ ...PLAN, init_balance: monday.current_balance }, [
  { marking_type: 'loss' },
  { marking_type: 'exit' },
]);
const DAYS = [
  { ...monday, date: '2026-05-18' },
  { ...tuesday, date: '2026-05-19' },
];

export default function WeekTableExample(): ReactElement {
  return <WeekTable date="2026-05-18" days={DAYS} />;
}
