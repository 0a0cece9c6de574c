import { PageFrame } from '@app/ui';
import type { ReactElement } from 'react';
import { ChannelCard } from './channel-card.tsx';
import { DeleteAccountCard } from './delete-account-card.tsx';
import { IdentityCard } from './identity-card.tsx';
import { t } from './messages.ts';
import { PersonalCard } from './personal-card.tsx';
import { PlanSummaryCard } from './plan-summary-card.tsx';
import { RecordCard } from './record-card.tsx';

export default function ProfilePage(): ReactElement {
  return (
    <PageFrame narrow title={t('title')}>
      <IdentityCard />
      <PersonalCard />
      <PlanSummaryCard />
      <ChannelCard />
      <div className="grid gap-4 sm:grid-cols-2">
        <RecordCard />
        <DeleteAccountCard />
      </div>
    </PageFrame>
  );
}
