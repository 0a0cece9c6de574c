import {
  applyChange,
  deriveDay,
  entriesOf,
  MODES,
  pinMarks,
  stampAfter,
  type AnyMark,
  type DayChange,
  type DayLog,
  type DaySettings,
  type Fault,
} from '@app/tracker-kit';
import { MarkEditor, MarkList, type EditorSubject } from '@app/tracker-kit/react';
import { Button } from '@app/ui';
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
  { marking_type: 'loss', asset: 'EUR/USD OTC', at: '2026-05-18T14:00:00Z' },
]);

export default function MarkEditorExample(): ReactElement {
  const [log, setLog] = useState<DayLog>({ ...PLAN, earlier_plans: [], marks: MARKS, note: '' });
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  const day = deriveDay(log);

  function change(made: DayChange): Fault | null {
    const outcome = applyChange(log, made);
    if (!outcome.ok) return outcome.fault;
    setLog(outcome.log);
    return null;
  }

  function add(mark: AnyMark): Fault | null {
    const at = stampAfter(day, Date.now());
    return change({ type: 'add', mark: { id: `mark-${Date.parse(at)}`, at, ...mark } });
  }

  return (
    <div style={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 16 }}>
      <MarkList entries={entriesOf(day)} onSelect={(mark) => setSubject({ mark })} />
      <Button variant="secondary" onClick={() => setSubject({ action: 'deposit', terms: {} })}>
        Add a Deposit
      </Button>
      {subject && (
        <MarkEditor
          day={day}
          subject={subject}
          onAdd={add}
          onCorrect={change}
          onClose={() => setSubject(null)}
        />
      )}
    </div>
  );
}
