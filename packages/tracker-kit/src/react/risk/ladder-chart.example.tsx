import { assessRisk, MODES, replayDay, type DaySettings } from '@app/tracker-kit';
import { LadderChart } from '@app/tracker-kit/react';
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

const RISK = assessRisk(PLAN);
const DAY = replayDay(PLAN, [{ marking_type: 'loss' }, { marking_type: 'loss' }]);

export default function LadderChartExample(): ReactElement {
  return (
    <div style={{ maxWidth: 480 }}>
      <LadderChart
        steps={RISK.steps}
        balance={PLAN.init_balance}
        stopLoss={PLAN.stop_loss}
        currentStep={DAY.next_step}
        result={DAY.profit}
      />
    </div>
  );
}
