import {
  AmendDialog,
  DeskControls,
  DeskDefaultsForm,
  PasteForm,
  PublishForm,
  SignalList,
  type DeskOutcome,
  type NewSignal,
} from '@app/tracker-kit/react';
import {
  applyEvent,
  EMPTY_HEAD,
  type DeskDefaults,
  type Signal,
  type SignalEvent,
} from '@app/tracker-kit/signals';
import { Button, Card, Dialog } from '@app/ui';
import { useEffect, useState, type ReactElement } from 'react';

const DEFAULTS: DeskDefaults = { zone: '-03:00', gales: 1, expiry_seconds: 60, payout: '85.00' };
const RECENT = [{ asset: 'EUR/USD', otc: true, expiry_seconds: 60, gales: 1, payout: '85.00' }];
const DELIVERY = { telegram: [], push: { devices: 0, sent: 0 } };

export default function DeskExample(): ReactElement {
  const [signals, setSignals] = useState<Signal[]>([]);
  const [defaults, setDefaults] = useState(DEFAULTS);
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [amending, setAmending] = useState<Signal | null>(null);

  // In an app, correct this clock by the server's.
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const at = new Date(now).toISOString();

  // In an app, the server does these two, and chains the events.
  async function publish(sent: NewSignal[]): Promise<DeskOutcome> {
    const added = sent.flatMap(({ note = null, ...terms }, index) => {
      const number = signals.length + index + 1;
      const event: SignalEvent = { type: 'published', at, number, entry_at: at, ...terms };
      const signal = applyEvent(undefined, event, EMPTY_HEAD);
      return signal ? { ...signal, note } : [];
    });
    setSignals([...added, ...signals]);
    return { status: 'done' };
  }

  async function record(event: SignalEvent): Promise<null> {
    setSignals(
      signals.flatMap((signal) =>
        signal.id === event.id ? (applyEvent(signal, event, EMPTY_HEAD) ?? []) : signal,
      ),
    );
    return null;
  }

  const settings = (
    <Dialog
      open={settingsOpen}
      onOpenChange={setSettingsOpen}
      title="Desk settings"
      trigger={
        <Button variant="secondary" size="sm">
          Settings
        </Button>
      }
    >
      <DeskDefaultsForm
        defaults={defaults}
        onSave={async (saved) => {
          setDefaults(saved);
          setSettingsOpen(false);
          return null;
        }}
      />
    </Dialog>
  );
  const desk = { defaults, published: signals, now };

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 560px)', gap: 16 }}>
      <Card title="Publish" actions={settings}>
        <PublishForm {...desk} recent={RECENT} onPublish={(signal) => publish([signal])} />
      </Card>
      <SignalList
        title="On the desk"
        empty="Nothing is published yet."
        signals={signals}
        now={now}
        renderExtra={(signal) => (
          <DeskControls
            signal={{ ...signal, delivery: DELIVERY }}
            now={now}
            onResult={(attempts) =>
              record({ type: 'result', id: signal.id, at, attempts, reason: null })
            }
            onAmend={() => setAmending(signal)}
            onDecide={async () => null}
          />
        )}
      />
      <Card title="Paste a list">
        <PasteForm {...desk} onSchedule={publish} />
      </Card>
      {amending && (
        <AmendDialog
          signal={amending}
          now={now}
          onCorrect={(attempts, reason) =>
            record({ type: 'result', id: amending.id, at, attempts, reason })
          }
          onWithdraw={(reason) => record({ type: 'withdrawn', id: amending.id, at, reason })}
          onClose={() => setAmending(null)}
        />
      )}
    </div>
  );
}
