import { draftOf, EMPTY_DRAFT, MODES, replayDay, type AnyDay, type Draft } from '@app/tracker-kit';
import { CurrencyProvider, PlanForm } from '@app/tracker-kit/react';
import { useState, type ReactElement } from 'react';

const FIRST_DRAFT: Draft = {
  ...EMPTY_DRAFT,
  mode: 'MODERATE',
  mode_perc: MODES.MODERATE.mode_perc,
  init_balance: '1000',
  target: '50',
  broker_percent: '80',
  m_multiplier: '2.25',
};

export default function PlanFormExample(): ReactElement {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const [day, setDay] = useState<AnyDay | null>(null);
  const [editing, setEditing] = useState(false);

  return (
    <CurrencyProvider currency="USD">
      <PlanForm
        draft={draft}
        onDraftChange={setDraft}
        day={day}
        editing={editing}
        onEditingChange={(next) => {
          if (day) setDraft(draftOf(day));
          setEditing(next);
        }}
        onCalculate={(settings) => {
          setDay(replayDay(settings, []));
          setEditing(false);
        }}
      />
    </CurrencyProvider>
  );
}
