import { MODES, type DaySettings } from '@app/tracker-kit';
import { OwnSignalResult, ReplayResult } from '@app/tracker-kit/react';
import {
  applyEvent,
  compareWithSignals,
  EMPTY_HEAD,
  replaySignals,
  type Attempt,
  type MemberTrade,
  type SignalEvent,
} from '@app/tracker-kit/signals';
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

const NOW = Date.parse('2026-05-18T18:00:00Z');
const TERMS = {
  asset: 'EUR/USD',
  otc: true,
  direction: 'up',
  expiry_seconds: 60,
  gales: 1,
  payout: '85.00',
} as const;
const RESULTS: Attempt[][] = [['win'], ['loss', 'win'], ['loss', 'loss']];

// In an app, finished signals come from the server.
const SIGNALS = RESULTS.flatMap((attempts, index) => {
  const [id, at] = [`signal-${index + 1}`, `2026-05-${14 + index}T14:00:00Z`];
  const published: SignalEvent = {
    type: 'published',
    id,
    at,
    number: index + 1,
    entry_at: at,
    ...TERMS,
  };
  const result: SignalEvent = { type: 'result', id, at, attempts, reason: null };
  return applyEvent(applyEvent(undefined, published, EMPTY_HEAD), result, EMPTY_HEAD) ?? [];
});

const TRADE = { asset: 'EUR/USD OTC', direction: 'up' } as const;
const TRADES: MemberTrade[] = [
  { ...TRADE, at: '2026-05-14T14:01:10Z', outcome: 'win', result: '5.95', signal_id: 'signal-1' },
  { ...TRADE, at: '2026-05-15T17:30:00Z', outcome: 'loss', result: '-20.00', signal_id: null },
];

export default function OwnExample(): ReactElement {
  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <OwnSignalResult comparison={compareWithSignals(SIGNALS, TRADES)} now={NOW} />
      <ReplayResult replay={replaySignals(SIGNALS, PLAN)} />
    </div>
  );
}
