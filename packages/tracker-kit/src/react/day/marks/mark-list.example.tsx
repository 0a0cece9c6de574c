import {
  applyChange,
  deriveDay,
  entriesOf,
  MODES,
  pinMarks,
  type DayChange,
  type DayLog,
  type DaySettings,
  type Fault,
} from '@app/tracker-kit';
import { MarkEditor, MarkList, type EditorSubject } from '@app/tracker-kit/react';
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
  { marking_type: 'complete', asset: 'EUR/USD', direction: 'up', at: '2026-05-18T14:00:00Z' },
  { marking_type: 'loss', asset: 'GBP/JPY', stake: '10.00', at: '2026-05-18T14:05:00Z' },
  { marking_type: 'cash', amount: '200.00', at: '2026-05-18T14:20:00Z' },
]);

export default function MarkListExample(): ReactElement {
  const [log, setLog] = useState<DayLog>({ ...PLAN, earlier_plans: [], marks: MARKS, note: '' });
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  const day = deriveDay(log);

  function change(made: DayChange): Fault | null {
    const outcome = applyChange(log, made);
    if (!outcome.ok) return outcome.fault;
    setLog(outcome.log);
    return null;
  }

  return (
    <>
      <MarkList entries={entriesOf(day)} onSelect={(mark) => setSubject({ mark })} />
      {subject && (
        <MarkEditor
          day={day}
          subject={subject}
          onAdd={() => null}
          onCorrect={change}
          onClose={() => setSubject(null)}
        />
      )}
    </>
  );
}
