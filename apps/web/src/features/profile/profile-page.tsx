import { PageFrame } from '@app/ui';
import { useState, type ReactElement } from 'react';
import { useUser } from '../../session/use-user.ts';
import { AnnouncementsCard } from './announcements-card.tsx';
import { ChannelCard } from './channel-card.tsx';
import { DeleteAccountCard } from './delete-account-card.tsx';
import { IdentityCard } from './identity-card.tsx';
import { LanguageCard } from './language-card.tsx';
import { t } from './messages.ts';
import { PersonalCard } from './personal-card.tsx';
import { PlanSummaryCard } from './plan-summary-card.tsx';
import { PurchasesCard } from './purchases-card.tsx';
import { RecordCard } from './record-card.tsx';
import { DevicesCard } from './security/devices-card.tsx';
import { SecondFactorCard } from './security/second-factor-card.tsx';

export default function ProfilePage(): ReactElement {
  // Staff who were sent here for it find it first. Decided once, so that it does not move mid-task.
  const [isOwed] = useState(Boolean(useUser().needs_second_factor));
  return (
    <PageFrame narrow title={t('title')}>
      {isOwed && <SecondFactorCard />}
      <IdentityCard />
      <PersonalCard />
      <LanguageCard />
      <PlanSummaryCard />
      <PurchasesCard />
      <ChannelCard />
      {!isOwed && <SecondFactorCard />}
      <DevicesCard />
      <AnnouncementsCard />
      <div className="grid gap-4 sm:grid-cols-2">
        <RecordCard />
        <DeleteAccountCard />
      </div>
    </PageFrame>
  );
}
