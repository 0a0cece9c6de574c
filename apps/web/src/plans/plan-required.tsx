import { Button, EmptyState } from '@app/ui';
import { LockKeyhole } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { t } from './messages.ts';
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
        title={t('requiredTitle')}
        description={t('requiredText')}
        action={<Button onClick={() => setPicking(true)}>{t('choosePlan')}</Button>}
      />
      {picking && <PlanPicker onClose={() => setPicking(false)} />}
    </>
  );
}
