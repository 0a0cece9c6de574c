import { Dialog } from '@app/ui';
import type { ReactElement } from 'react';
import { t } from './messages.ts';
import { PlanCards } from './plan-cards.tsx';

export default function PlanPicker({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title={t('pickerTitle')}
      description={t('pickerLead')}
    >
      <PlanCards variant="picker" />
    </Dialog>
  );
}
