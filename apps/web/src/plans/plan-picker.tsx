import { Dialog } from '@app/ui';
import type { ReactElement } from 'react';
import { PlanCards } from './plan-cards.tsx';

export default function PlanPicker({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title="Choose Your Plan"
      description="Every plan opens the tracker and the tutorials. None renews by itself."
    >
      <PlanCards variant="picker" />
    </Dialog>
  );
}
