import { formatAmount, MODES, replayDay, type DaySettings } from '@app/tracker-kit';
import { OpeningAlert } from '@app/tracker-kit/react';
import { Stat } from '@app/ui';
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

const YESTERDAY = { date: '2026-05-18', ...replayDay(PLAN, [{ marking_type: 'complete' }]) };

export default function OpeningAlertExample(): ReactElement {
  const [opening, setOpening] = useState('1000.00');
  const [isKept, setKept] = useState(false);

  return (
    <div style={{ display: 'grid', gap: 16, maxWidth: 560 }}>
      {!isKept && opening !== YESTERDAY.current_balance && (
        <OpeningAlert
          opening={opening}
          previous={YESTERDAY}
          onFollow={() => setOpening(YESTERDAY.current_balance)}
          onKeep={() => setKept(true)}
        />
      )}
      <Stat label="Opening balance" value={formatAmount(opening)} />
    </div>
  );
}
