import { Dialog, DialogClose, DialogFooter } from '@app/ui';
import type { ReactElement } from 'react';
import { BuyingNotice, useClearingPlan } from './buying-notice.tsx';
import { t } from './messages.ts';
import { PayAnotherWay } from './pay-another-way.tsx';
import { PlanCards } from './plan-cards.tsx';
import { UnpaidNotice } from './unpaid-notice.tsx';
import { WaitingClaim } from './waiting-claim.tsx';

export default function PlanPicker({ onClose }: { onClose: () => void }): ReactElement {
  const plan = useClearingPlan();
  if (plan) {
    const description = t('clearingText', { plan });
    return (
      <Dialog open onOpenChange={onClose} title={t('clearingTitle')} description={description}>
        <DialogFooter>
          <DialogClose>{t('understood')}</DialogClose>
        </DialogFooter>
      </Dialog>
    );
  }
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="xl"
      title={t('pickerTitle')}
      description={t('pickerLead')}
    >
      <div className="flex flex-col gap-4">
        <UnpaidNotice />
        <WaitingClaim />
        <BuyingNotice />
        <PlanCards variant="picker" />
        <PayAnotherWay headingLevel={3} />
      </div>
    </Dialog>
  );
}
