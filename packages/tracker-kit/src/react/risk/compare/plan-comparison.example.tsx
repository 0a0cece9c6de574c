import { methodPlans, MODES, monthAhead, type DaySettings } from '@app/tracker-kit';
import { PlanComparison, readWinRate } from '@app/tracker-kit/react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';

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

export default function PlanComparisonExample(): ReactElement {
  const [settings, setSettings] = useState(PLAN);
  const [winRate, setWinRate] = useState('55');

  const win = useDeferredValue(readWinRate(winRate).value);
  const plans = useMemo(
    () =>
      methodPlans(settings).map((plan) => ({
        ...plan,
        month: plan.checked.ok ? monthAhead(plan.checked.settings, win) : null,
      })),
    [settings, win],
  );

  return (
    <PlanComparison
      by="method"
      settings={settings}
      plans={plans}
      winRate={winRate}
      onWinRateChange={setWinRate}
      onUsePlan={setSettings}
    />
  );
}
