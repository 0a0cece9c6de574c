import { MODES, type DaySettings } from '@app/tracker-kit';
import { RiskSummary } from '@app/tracker-kit/react';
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

export default function RiskSummaryExample(): ReactElement {
  // At a payout of 80%, doubling does not win back a ladder's losses, so this plan has a warning.
  return (
    <div style={{ maxWidth: 480 }}>
      <RiskSummary settings={{ ...PLAN, m_multiplier: '2.00' }} winRate="55" />
    </div>
  );
}
