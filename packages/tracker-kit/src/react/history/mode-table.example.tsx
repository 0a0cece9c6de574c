import { MODES, recordOf, replayDay, type DaySettings, type MarkingType } from '@app/tracker-kit';
import { ModeTable } from '@app/tracker-kit/react';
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

const SAFE: DaySettings = { ...PLAN, mode: 'SAFE', ...MODES.SAFE };

const RESULTS: MarkingType[] = ['complete', 'loss', 'complete', 'complete'];
const MARKS = RESULTS.map((marking_type) => ({ marking_type }));
const DAYS = [
  recordOf('2026-05-18', replayDay(PLAN, MARKS)),
  recordOf('2026-05-19', replayDay(SAFE, MARKS)),
];

export default function ModeTableExample(): ReactElement {
  return <ModeTable days={DAYS} />;
}
