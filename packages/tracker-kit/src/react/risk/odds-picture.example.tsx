import { dayOdds, MODES, type DaySettings } from '@app/tracker-kit';
import { OddsPicture } from '@app/tracker-kit/react';
import { SegmentedControl } from '@app/ui';
import { useMemo, useState, type ReactElement } from 'react';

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

const RATES = ['50', '55', '60'].map((rate) => ({ value: rate, label: `${rate}%` }));

export default function OddsPictureExample(): ReactElement {
  const [winPercent, setWinPercent] = useState('55');
  const odds = useMemo(() => dayOdds(PLAN, winPercent), [winPercent]);

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 400 }}>
      <SegmentedControl
        label="Win rate"
        options={RATES}
        value={winPercent}
        onValueChange={setWinPercent}
      />
      <OddsPicture odds={odds} winPercent={winPercent} />
    </div>
  );
}
