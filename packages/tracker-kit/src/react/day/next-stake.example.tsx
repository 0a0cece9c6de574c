import {
  markRefusal,
  MODES,
  replayDay,
  type DaySettings,
  type Mark,
  type MarkingType,
} from '@app/tracker-kit';
import { NextStake } from '@app/tracker-kit/react';
import { Button } from '@app/ui';
import { useState, type ReactElement } from 'react';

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

export default function NextStakeExample(): ReactElement {
  const [marks, setMarks] = useState<Mark[]>([{ marking_type: 'loss' }]);
  const day = replayDay(PLAN, marks);

  const button = (marking_type: MarkingType, label: string): ReactElement => (
    <Button
      variant="secondary"
      disabled={markRefusal(day, marking_type) !== null}
      onClick={() => setMarks([...marks, { marking_type }])}
    >
      {label}
    </Button>
  );

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 400 }}>
      <NextStake day={day} />
      <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8 }}>
        {button('complete', 'Won')}
        {button('loss', 'Lost')}
        <Button variant="ghost" onClick={() => setMarks([])}>
          Start Again
        </Button>
      </div>
    </div>
  );
}
