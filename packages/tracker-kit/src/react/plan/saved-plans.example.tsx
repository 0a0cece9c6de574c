import {
  draftOf,
  EMPTY_DRAFT,
  MODES,
  replayDay,
  type AnyDay,
  type DaySettings,
  type Draft,
  type SavedPlan,
} from '@app/tracker-kit';
import { PlanForm, PlanNameDialog, SavedPlans } from '@app/tracker-kit/react';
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

const SAVED: SavedPlan[] = [
  { id: 'evening', name: 'Evening', settings: PLAN },
  { id: 'careful', name: 'Careful', settings: { ...PLAN, mode: 'SAFE', ...MODES.SAFE } },
];
const BALANCE = '1200.00';

export default function SavedPlansExample(): ReactElement {
  const [plans, setPlans] = useState(SAVED);
  const [renaming, setRenaming] = useState<SavedPlan | null>(null);
  const [draft, setDraft] = useState<Draft>(EMPTY_DRAFT);
  const [day, setDay] = useState<AnyDay | null>(null);

  function rename(name: string): void {
    setPlans(plans.map((plan) => (plan === renaming ? { ...plan, name } : plan)));
    setRenaming(null);
  }

  const saved = (
    <SavedPlans
      plans={plans}
      balance={BALANCE}
      onStart={({ settings }) => setDay(replayDay({ ...settings, init_balance: BALANCE }, []))}
      onFill={({ settings }) => setDraft(draftOf({ ...settings, init_balance: BALANCE }))}
      onRename={setRenaming}
      onDelete={(gone) => setPlans(plans.filter((plan) => plan !== gone))}
    />
  );

  return (
    <>
      <PlanForm
        draft={draft}
        onDraftChange={setDraft}
        day={day}
        onCalculate={(settings) => setDay(replayDay(settings, []))}
        notice={!day && saved}
        actions={
          day && (
            <Button variant="secondary" onClick={() => setDay(null)}>
              Reset Day
            </Button>
          )
        }
      />
      {renaming && (
        <PlanNameDialog name={renaming.name} onSave={rename} onClose={() => setRenaming(null)} />
      )}
    </>
  );
}
