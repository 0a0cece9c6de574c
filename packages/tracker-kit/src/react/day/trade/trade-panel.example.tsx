import {
  applyChange,
  deriveDay,
  MODES,
  stampAfter,
  type AnyMark,
  type DayChange,
  type DayLog,
  type DaySettings,
  type Fault,
} from '@app/tracker-kit';
import {
  CurrencyProvider,
  MarkEditor,
  TradePanel,
  type EditorSubject,
} from '@app/tracker-kit/react';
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

export default function TradePanelExample(): ReactElement {
  const [log, setLog] = useState<DayLog>({ ...PLAN, earlier_plans: [], marks: [], note: '' });
  const [subject, setSubject] = useState<EditorSubject | null>(null);
  const [shortcuts, setShortcuts] = useState(true);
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

  function undo(): void {
    const last = day.marks.at(-1);
    if (last) change({ type: 'remove', mark_id: last.id });
  }

  return (
    <CurrencyProvider currency="USD">
      <TradePanel
        day={day}
        assets={['EUR/USD OTC', 'GBP/JPY']}
        onMark={(mark) => add(mark) === null}
        onUndo={undo}
        onMore={(action, terms) => setSubject({ action, terms })}
        shortcuts={shortcuts}
        onShortcutsChange={setShortcuts}
      />
      {subject && (
        <MarkEditor
          day={day}
          subject={subject}
          onAdd={add}
          onCorrect={change}
          onClose={() => setSubject(null)}
        />
      )}
    </CurrencyProvider>
  );
}
