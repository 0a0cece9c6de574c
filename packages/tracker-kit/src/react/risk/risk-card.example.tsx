import { dayOdds, MODES, replayDay, type DaySettings } from '@app/tracker-kit';
import { OddsPicture, readWinRate, RiskCard } from '@app/tracker-kit/react';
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

const DAY = replayDay(PLAN, [{ marking_type: 'loss' }, { marking_type: 'loss' }]);

export default function RiskCardExample(): ReactElement {
  const [winRate, setWinRate] = useState('55');

  // The odds follow a moment behind the typing.
  const win = useDeferredValue(readWinRate(winRate).value);
  const odds = useMemo(() => dayOdds(PLAN, win), [win]);

  return (
    <div style={{ maxWidth: 400 }}>
      <RiskCard settings={PLAN} day={DAY} winRate={winRate} onWinRateChange={setWinRate}>
        <OddsPicture odds={odds} winPercent={win} />
      </RiskCard>
    </div>
  );
}
