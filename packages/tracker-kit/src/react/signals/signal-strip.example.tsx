import { SignalStrip } from '@app/tracker-kit/react';
import {
  applyEvent,
  EMPTY_HEAD,
  followSignals,
  type Signal,
  type SignalEvent,
} from '@app/tracker-kit/signals';
import { Button } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';

/** In an app, signals come from the server. */
function publish(number: number, now: number): Signal | undefined {
  const event: SignalEvent = {
    type: 'published',
    id: `signal-${number}`,
    number,
    at: new Date(now).toISOString(),
    asset: 'EUR/USD',
    otc: true,
    direction: 'up',
    entry_at: new Date(now + 45_000).toISOString(),
    expiry_seconds: 60,
    gales: 1,
    payout: '85.00',
  };
  return applyEvent(undefined, event, EMPTY_HEAD);
}

export default function SignalStripExample(): ReactElement {
  const [signal, setSignal] = useState(() => publish(1, Date.now()));
  const [skippedId, setSkippedId] = useState('');
  const [sound, setSound] = useState(false);

  // In an app, correct this clock by the server's.
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const open = signal && signal.id !== skippedId ? [signal] : [];

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <SignalStrip
        following={followSignals(open, [], now)}
        now={now}
        connection="live"
        sound={sound}
        onSoundChange={setSound}
        onSkip={setSkippedId}
      />
      <Button
        variant="secondary"
        onClick={() => setSignal(publish((signal?.number ?? 0) + 1, now))}
      >
        Send Another
      </Button>
    </div>
  );
}
