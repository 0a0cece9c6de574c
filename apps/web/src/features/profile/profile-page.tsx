import { PageHeader } from '@app/ui';
import type { ReactElement } from 'react';
import { ChannelCard } from './channel-card.tsx';
import { DeleteAccountCard } from './delete-account-card.tsx';
import { IdentityCard } from './identity-card.tsx';
import { PersonalCard } from './personal-card.tsx';
import { PlanSummaryCard } from './plan-summary-card.tsx';
import { RecordCard } from './record-card.tsx';

export default function ProfilePage(): ReactElement {
  return (
    <div className="flex max-w-4xl flex-col gap-4">
      <PageHeader title="Profile" className="mb-2" />
      <IdentityCard />
      <PersonalCard />
      <PlanSummaryCard />
      <ChannelCard />
      <div className="grid gap-4 sm:grid-cols-2">
        <RecordCard />
        <DeleteAccountCard />
      </div>
    </div>
  );
}
