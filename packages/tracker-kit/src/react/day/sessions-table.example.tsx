import { MODES, replayDay, type DaySettings, type MarkingType } from '@app/tracker-kit';
import { SessionsTable } from '@app/tracker-kit/react';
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

const RESULTS: MarkingType[] = ['loss', 'loss', 'complete', 'complete', 'loss', 'exit', 'loss'];
const DAY = replayDay(
  PLAN,
  RESULTS.map((marking_type) => ({ marking_type })),
);

export default function SessionsTableExample(): ReactElement {
  return <SessionsTable sessions={DAY.sessions} />;
}
