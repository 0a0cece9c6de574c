import {
  entriesOf,
  formatAmount,
  MODES,
  pinMarks,
  replayDay,
  type DaySettings,
} from '@app/tracker-kit';
import { TwinNotice } from '@app/tracker-kit/react';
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

const MARKS = pinMarks(PLAN, [
  { marking_type: 'complete', device: 'phone', at: '2026-05-18T14:00:00Z' },
  { marking_type: 'complete', device: 'laptop', at: '2026-05-18T14:00:04Z' },
]);

export default function TwinNoticeExample(): ReactElement {
  const [marks, setMarks] = useState(MARKS);

  return (
    <div style={{ display: 'grid', gap: 16 }}>
      <TwinNotice
        entries={entriesOf({ ...PLAN, marks })}
        onKeepBoth={(pair) =>
          setMarks(marks.map((mark) => (pair.includes(mark) ? { ...mark, distinct: true } : mark)))
        }
        onRemove={(later) => setMarks(marks.filter(({ id }) => id !== later.id))}
      />
      <Stat label="Profit" value={formatAmount(replayDay(PLAN, marks).profit, { signed: true })} />
    </div>
  );
}
