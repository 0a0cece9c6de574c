import { MODES, replayDay, type DaySettings } from '@app/tracker-kit';
import { BalancePanel, CurrencyProvider } from '@app/tracker-kit/react';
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

const DAY = replayDay(PLAN, [
  { marking_type: 'complete' },
  { marking_type: 'complete' },
  { marking_type: 'loss' },
]);

export default function BalancePanelExample(): ReactElement {
  return (
    <CurrencyProvider currency="BRL">
      <div style={{ maxWidth: 400 }}>
        <BalancePanel day={DAY} />
      </div>
    </CurrencyProvider>
  );
}
