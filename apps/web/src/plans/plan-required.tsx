import { Button, EmptyState } from '@app/ui';
import { LockKeyhole } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import PlanPicker from './plan-picker.tsx';

/** Stands in for a paid page while the user has no active plan. */
export default function PlanRequired(): ReactElement {
  const [picking, setPicking] = useState(true);
  return (
    <>
      <EmptyState
        className="min-h-[60dvh]"
        headingLevel={1}
        icon={<LockKeyhole />}
        title="Your plan is not active"
        description="Choose a plan to open this page. Any days you have recorded are kept."
        action={<Button onClick={() => setPicking(true)}>Choose a plan</Button>}
      />
      {picking && <PlanPicker onClose={() => setPicking(false)} />}
    </>
  );
}
