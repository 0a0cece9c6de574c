import type { SidebarItem } from '@app/ui';
import { CalendarRange, CirclePlay, Gauge, Mail, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import { paths } from '../paths.ts';
import { PlanNotice, ShortPlanNotice } from '../plans/plan-notice.tsx';
import { routeTable } from '../routing/route-table.ts';
import { useUser } from '../session/use-user.ts';
import { SignedInLayout } from './signed-in-layout.tsx';
import { UnsavedNotice } from './unsaved-notice.tsx';

const ITEMS: SidebarItem[] = [
  { label: 'Tracker', href: paths.tracker, icon: <Gauge /> },
  { label: 'Tutorials', href: paths.tutorials, icon: <CirclePlay /> },
  { label: 'Pricing', href: paths.pricing, icon: <Tag /> },
  { label: 'Contact', href: paths.contact, icon: <Mail /> },
  { label: 'History', href: paths.history, icon: <CalendarRange /> },
];

export default function MemberLayout(): ReactElement {
  const user = useUser();
  return (
    <SignedInLayout
      items={ITEMS}
      routes={routeTable}
      label={user.plan_notice && <ShortPlanNotice user={user} />}
      notice={
        <>
          <PlanNotice user={user} />
          <UnsavedNotice />
        </>
      }
    />
  );
}
