import {
  countBreaches,
  judgeDay,
  MODES,
  replayDay,
  type DaySettings,
  type Limits,
} from '@app/tracker-kit';
import { LimitBadges, LimitBreaches, LimitsDialog, LimitsLine } from '@app/tracker-kit/react';
import { Card } from '@app/ui';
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

const DAY = replayDay(PLAN, [
  { id: 'first', marking_type: 'loss', at: '2026-05-18T14:00:00Z' },
  { id: 'exit', marking_type: 'exit', at: '2026-05-18T14:01:00Z' },
  { id: 'last', marking_type: 'loss', at: '2026-05-18T14:05:00Z' },
]);

export default function LimitsLineExample(): ReactElement {
  const [limits, setLimits] = useState<Limits>({
    weekly_loss: '100.00',
    pause_after: 1,
    pause_minutes: 30,
  });
  const [open, setOpen] = useState(false);

  // The week had lost 40 before this day. An app keeps earlier limits too, each with its `from`.
  const standing = judgeDay(DAY, [{ ...limits, from: '2026-05-17T00:00:00Z' }], '-40.00');
  const breached =
    standing.breaches.size > 0 ? [{ date: '2026-05-18', ...countBreaches(standing) }] : [];

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <LimitsLine limits={limits} standing={standing} onEdit={() => setOpen(true)} />
      <Card title="Last trade">
        <LimitBadges kinds={standing.breaches.get('last')} />
      </Card>
      <LimitBreaches days={breached} hrefOf={(date) => `#${date}`} />
      {open && (
        <LimitsDialog
          limits={limits}
          onSave={(saved) => {
            setLimits(saved);
            setOpen(false);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
