import { MODES, type DaySettings } from '@app/tracker-kit';
import { ModeComparison } from '@app/tracker-kit/react';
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

export default function ModeComparisonExample(): ReactElement {
  return <ModeComparison settings={PLAN} winPercent="55" />;
}
