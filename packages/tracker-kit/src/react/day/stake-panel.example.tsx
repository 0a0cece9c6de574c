import { MODES, replayDay, type DaySettings, type Mark } from '@app/tracker-kit';
import { StakePanel } from '@app/tracker-kit/react';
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

export default function StakePanelExample(): ReactElement {
  const [marks, setMarks] = useState<Mark[]>([{ marking_type: 'complete' }]);
  const [shortcuts, setShortcuts] = useState(true);

  return (
    <StakePanel
      day={replayDay(PLAN, marks)}
      onMark={(mark) => setMarks([...marks, mark])}
      onUndo={() => setMarks(marks.slice(0, -1))}
      shortcuts={shortcuts}
      onShortcutsChange={setShortcuts}
    />
  );
}
